"""The pause between waves: what the build screen shows, and what each answer does."""

import esper

from components.choices import Answer, BuildChoice, Coming, Plan, Plot
from components.combat import Happening
from components.config import RunConfig
from components.events import Built, tell
from components.run import Night
from components.siege import Siege, Tower
from components.store.crowd import Allies
from components.world import only
from data.content import Content
from data.schema.siege.towers import PRIORITIES
from systems.rules.combat import spells, triggers
from systems.rules.night import plans, waves
from systems.rules.siege import lanes, towers


def survey(coming: tuple[Coming, ...] | None = None) -> BuildChoice:
    content, siege, number = only(Content), only(Siege), only(Night).number + 1
    names = sorted(content.tower, key=lambda name: content.tower[name].order)
    plots = tuple(_plot(index) for index in range(len(siege.map.plots)))
    return BuildChoice(
        wave=number,
        scrap=int(siege.scrap),
        plans=tuple(
            Plan(name, towers.price(name, 1) or 0, spells.reach(towers.spell_of(name, 1)))
            for name in names
            if f"tower.{name}" not in only(RunConfig).locked
        ),
        plots=plots,
        coming=lanes.forecast(plans.arrivals(number)) if coming is None else coming,
    )


def allowed(choice: BuildChoice, answer: Answer) -> bool:
    verb, slot = answer
    if verb == "build":
        index, plan = divmod(slot, len(choice.plans) or 1)
        free = (
            bool(choice.plans) and 0 <= index < len(choice.plots) and not choice.plots[index].tower
        )
        return free and choice.plans[plan].price <= choice.scrap
    if verb == "repair":
        return any(0 < plot.repair_price <= choice.scrap for plot in choice.plots)
    if verb in ("leave", "retreat"):
        return verb == "leave" or choice.wave > 1
    if not (0 <= slot < len(choice.plots) and (plot := choice.plots[slot]).tower):
        return False
    if verb in ("upgrade", "upgrade_fully"):
        return plot.upgrade_price is not None and plot.upgrade_price <= choice.scrap
    return verb in ("dismantle", "aim")


def answer(choice: BuildChoice, answer: Answer) -> BuildChoice | None:
    """Gives the screen as it then stands, or None once the player is done with it."""
    verb, slot = answer
    if verb == "leave":
        only(Siege).phase = "ready"
        return None
    if verb == "retreat":
        waves.end_run(retreat=True)
        return None
    if verb == "build":
        plot, plan = divmod(slot, len(choice.plans))
        entity = towers.raise_tower(choice.plans[plan].tower, plot)
        _paid(esper.component_for_entity(entity, Tower), choice.plans[plan].price)
    elif verb == "repair":
        _repair(choice)
    elif found := towers.on_plot(slot):
        _rework(*found, answer)
    return survey(choice.coming)


def _plot(index: int) -> Plot:
    place = only(Siege).map.plots[index]
    if not (found := towers.on_plot(index)):
        return Plot(place.x, place.y)
    entity, tower = found
    dearer = towers.price(tower.id, tower.level + 1)
    after = tower.spell if dearer is None else towers.spell_of(tower.id, tower.level + 1)
    return Plot(
        *(place.x, place.y, tower.id, tower.level, towers.share(entity), tower.priority),
        reach=spells.reach(tower.spell),
        upgraded_reach=spells.reach(after),
        upgrade_price=dearer,
        repair_price=towers.repair_price(entity, tower),
        refund=towers.refund(tower),
    )


def _rework(entity: int, tower: Tower, answer: Answer) -> None:
    siege = only(Siege)
    if answer.verb == "aim":
        tower.priority = PRIORITIES[(PRIORITIES.index(tower.priority) + 1) % len(PRIORITIES)]
    elif answer.verb == "dismantle":
        siege.scrap += towers.refund(tower)
        only(Allies).end(only(Allies).row(entity))
        esper.remove_component(entity, Tower)
        tell(Built("dismantled", tower.id, tower.plot, tower.level))
        triggers.answer(Happening("dismantle"))
    else:
        while (
            price := towers.price(tower.id, tower.level + 1)
        ) is not None and price <= siege.scrap:
            tower.level += 1
            tower.spell = towers.spell_of(tower.id, tower.level)
            towers.refit(entity, tower)
            _paid(tower, price)
            if answer.verb == "upgrade":
                break


def _paid(tower: Tower, price: int) -> None:
    only(Siege).scrap -= price
    tower.spent += price
    tell(Built("built" if tower.level == 1 else "upgraded", tower.id, tower.plot, tower.level))


def _repair(choice: BuildChoice) -> None:
    """The worst hurt first, as far as the scrap goes."""
    siege, allies = only(Siege), only(Allies)
    for index, plot in sorted(enumerate(choice.plots), key=lambda pair: pair[1].health):
        if 0 < plot.repair_price <= siege.scrap and (found := towers.on_plot(index)):
            entity, tower = found
            siege.scrap -= plot.repair_price
            allies.health[allies.row(entity)] = allies.max_health[allies.row(entity)]
            tell(Built("repaired", tower.id, index, tower.level))
