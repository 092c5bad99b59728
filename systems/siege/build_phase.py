"""The pause between waves: what the build screen shows, and what each answer does."""

import esper

from components.choices import (
    Answer,
    BranchPlan,
    BuildChoice,
    ForecastGroup,
    PendingChoices,
    Plot,
    TowerPlan,
)
from components.combat import TriggerEvent
from components.config import RunConfig
from components.ecs.spawn import despawn
from components.ecs.tables import Allies
from components.ecs.world import resource
from components.events import TowerChanged, emit
from components.hero import Hero
from components.legacy import LegacyRules
from components.siege import Siege, Tower
from components.waves import WaveState
from data.content import Content
from data.schema.fields import in_order
from data.schema.siege.towers import MOST_BRANCHES, PRIORITIES
from systems import outcome, party
from systems.combat import spells, triggers
from systems.feature import ChoiceRules
from systems.maths import TINY
from systems.monsters import spawning
from systems.siege import auras, lanes, soldiers, structures
from systems.siege.maps import gates
from systems.waves import wave_plan


def build_choice(hero: Hero, coming: tuple[ForecastGroup, ...] | None = None) -> BuildChoice:
    """`coming` spares planning the wave again after each answer."""
    content, siege, number = resource(Content), resource(Siege), resource(WaveState).number + 1
    names = in_order(content.tower)
    locked = resource(RunConfig).locked
    return BuildChoice(
        wave=number,
        scrap=int(siege.scrap),
        plans=tuple(_plan(hero, name) for name in names if f"tower.{name}" not in locked),
        plots=tuple(_plot(index) for index in range(len(siege.map.plots))),
        coming=_forecast(number) if coming is None else coming,
    )


def refresh_towers() -> None:
    """Brings auras and soldiers up to date at once, since a pause has no ticks."""
    auras.refresh()
    soldiers.muster_all()


def _forecast(number: int) -> tuple[ForecastGroup, ...]:
    return tuple(
        group._replace(health=spawning.health_in_wave(group.monster, number))
        for group in lanes.forecast(wave_plan.arrivals(number))
    )


def _allows(hero: Hero, choice: BuildChoice, answer: Answer) -> bool:
    verb, slot = answer
    match verb:
        case "leave":
            return True
        case "retreat":
            return choice.wave > 1 and hero is party.leader()
        case "gate":
            return gates.may_turn(slot, choice.wave)
        case "repair":
            return any(_repairable(plot, choice.scrap) for plot in choice.plots)
        case "build" if 0 <= slot < len(choice.plots) * len(choice.plans):
            index, plan = divmod(slot, len(choice.plans))
            return not choice.plots[index].tower and choice.plans[plan].price <= choice.scrap
        case "upgrade" | "upgrade_fully" if 0 <= slot < len(choice.plots):
            price = choice.plots[slot].upgrade_price
            return price is not None and price <= choice.scrap
        case "branch" if 0 <= slot < len(choice.plots) * MOST_BRANCHES:
            index, plan = divmod(slot, MOST_BRANCHES)
            plans = choice.plots[index].branches
            return plan < len(plans) and plans[plan].price <= choice.scrap
        case "undo" if 0 <= slot < len(choice.plots):
            return choice.plots[slot].undo_refund is not None
        case "dismantle" | "aim" if 0 <= slot < len(choice.plots):
            return bool(choice.plots[slot].tower)
    return False


def _answer(hero: Hero, choice: BuildChoice, answer: Answer) -> BuildChoice | None:
    """Returns the choice as it then stands, or None once the player is done with it."""
    verb, slot = answer
    index, branch = divmod(slot, MOST_BRANCHES) if verb == "branch" else (slot, 0)
    match verb, structures.on_plot(index):
        case "leave", _:
            if not _still_building():
                resource(Siege).phase = "ready"
            return None
        case "retreat", _:
            outcome.end_run(retreat=True)
            return None
        case "gate", _:
            gates.turn(slot)
            return _shown_to_all(build_choice(hero))
        case "repair", _:
            _repair(choice)
        case "build", _:
            plot, plan = divmod(slot, len(choice.plans))
            _build(hero, choice.plans[plan], plot)
        case "upgrade" | "upgrade_fully" | "branch", (entity, tower) if _branch_plans(tower):
            taken = choice.plots[index].branches[branch]
            _grow(entity, tower, taken.price, taken.branch)
        case "undo", (entity, tower):
            _undo(entity, tower)
        case "upgrade", (entity, tower):
            _upgrade(entity, tower)
        case "upgrade_fully", (entity, tower):
            while _upgrade(entity, tower):
                pass
        case "aim", (_, tower):
            tower.priority = PRIORITIES[(PRIORITIES.index(tower.priority) + 1) % len(PRIORITIES)]
        case "dismantle", (entity, tower):
            _dismantle(entity, tower)
    refresh_towers()
    return _shown_to_all(build_choice(hero, choice.coming))


def _still_building() -> list[tuple[Hero, PendingChoices]]:
    """The heroes who have yet to leave, apart from the one who is answering."""
    heroes = party.query_all(PendingChoices)
    return [(hero, pending) for hero, pending in heroes if isinstance(pending.open, BuildChoice)]


def _shown_to_all(changed: BuildChoice) -> BuildChoice:
    """The plots and the scrap are shared, so one hero's answer changes the others' choices."""
    for hero, pending in _still_building():
        pending.open = build_choice(hero, changed.coming)
    return changed


def _plan(hero: Hero, name: str) -> TowerPlan:
    return TowerPlan(
        name, structures.price(hero, name, 1) or 0, spells.reach(structures.spell_of(hero, name, 1))
    )


def _plot(index: int) -> Plot:
    place = resource(Siege).map.plots[index]
    if not (found := structures.on_plot(index)):
        return Plot(place.x, place.y)
    entity, tower = found
    price = structures.price(tower.owner, tower.id, tower.level + 1)
    branches, reach = _branch_plans(tower), spells.reach(tower.spell)
    if price is not None:
        reach = spells.reach(structures.spell_of(tower.owner, tower.id, tower.level + 1))
    elif branches:
        _, price, reach = branches[0]
    return Plot(
        place.x,
        place.y,
        tower=tower.id,
        level=tower.level,
        health=structures.health_fraction(entity),
        priority=tower.priority,
        reach=spells.reach(tower.spell),
        upgraded_reach=reach,
        upgrade_price=price,
        repair_price=structures.repair_price(entity, tower),
        refund=structures.refund(entity, tower),
        branch=tower.branch,
        branches=branches,
        boost=tower.boost,
        undo_refund=tower.undoable[-1] if tower.undoable else None,
    )


def _branch_plans(tower: Tower) -> tuple[BranchPlan, ...]:
    kind, hero = resource(Content).tower[tower.id], tower.owner
    return tuple(
        BranchPlan(
            name,
            structures.branch_price(hero, name),
            spells.reach(structures.spell_of(hero, tower.id, tower.level + 1, name)),
        )
        for name in kind.branches
        if tower.level == len(kind.prices) and f"branch.{name}" not in resource(RunConfig).locked
    )


def _build(hero: Hero, plan: TowerPlan, plot: int) -> None:
    _, tower = structures.build_on_plot(hero, plan.tower, plot)
    _pay_for(tower, plan.price)
    emit(TowerChanged("built", tower.id, plot, tower.level))


def _upgrade(entity: int, tower: Tower) -> bool:
    """Upgrades by one level. Returns False if it has no other, or the scrap is short."""
    price = structures.price(tower.owner, tower.id, tower.level + 1)
    if price is None or price > resource(Siege).scrap:
        return False
    _grow(entity, tower, price)
    return True


def _grow(entity: int, tower: Tower, price: int, branch: str | None = None) -> None:
    structures.set_level(entity, tower, tower.level + 1, branch)
    _pay_for(tower, price)
    emit(TowerChanged("upgraded", tower.id, tower.plot, tower.level, branch))


def _pay_for(tower: Tower, price: int) -> None:
    resource(Siege).scrap -= price
    tower.spent += price
    if not resource(LegacyRules).free_dismantling:
        tower.undoable.append(price)


def _undo(entity: int, tower: Tower) -> None:
    """Takes back its latest level, for all that it cost."""
    emit(TowerChanged("undone", tower.id, tower.plot, tower.level, tower.branch))
    price = tower.undoable.pop()
    resource(Siege).scrap += price
    tower.spent -= price
    if tower.level > 1:
        structures.set_level(entity, tower, tower.level - 1)
    else:
        _remove(entity)


def _remove(entity: int) -> None:
    despawn(entity)
    # Its row stays until the end of the next tick, and the plot must be free before then.
    esper.remove_component(entity, Tower)


def _dismantle(entity: int, tower: Tower) -> None:
    resource(Siege).scrap += structures.refund(entity, tower)
    _remove(entity)
    emit(TowerChanged("dismantled", tower.id, tower.plot, tower.level))
    if not tower.unused:
        triggers.dispatch(TriggerEvent("dismantle", tower.owner))


def _repairable(plot: Plot, scrap: float) -> bool:
    return plot.health < 1 - TINY and plot.repair_price <= scrap


def _repair(choice: BuildChoice) -> None:
    """Repairs the worst hurt first, as far as the scrap goes."""
    siege, allies = resource(Siege), resource(Allies)
    for index, plot in sorted(enumerate(choice.plots), key=lambda pair: pair[1].health):
        if _repairable(plot, siege.scrap) and (found := structures.on_plot(index)):
            entity, tower = found
            row = allies.row(entity)
            siege.scrap -= plot.repair_price
            allies.health[row] = allies.max_health[row]
            emit(TowerChanged("repaired", tower.id, index, tower.level))


RULES = ChoiceRules(_allows, _answer)
