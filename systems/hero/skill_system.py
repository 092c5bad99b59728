"""Casts each hero's attacks and skills as they become ready."""

from operator import attrgetter
from typing import NamedTuple

import numpy as np

from components.combat import Cast, Spell, SpellBook
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Controls, Hero
from components.skills import SkillSlot, SkillSlots
from components.stats import StatSheet
from components.units import ticks
from data.schema import shapes
from data.schema.conditions import Condition
from data.schema.fields import at
from systems import feature, party
from systems.combat import aiming, hero_health, spells, targets
from systems.counters import counter_values
from systems.draft import granting
from systems.hero import echoes, magazines
from systems.hero.skill_costs import is_usable
from systems.maths import length
from systems.monsters import summons
from systems.stats import conditions
from systems.stats.stat_values import stat
from systems.system import System


class _Foe(NamedTuple):
    row: int
    gap: float
    x: float
    y: float


class SkillSystem(System):
    def run(self, tick: int) -> None:
        for hero, skills in party.query(SkillSlots):
            sheet = hero.get(StatSheet)
            if sheet.form != skills.form:
                granting.rebuild_skill_slots(hero)
            ultimate = hero.get(Controls).input.ultimate
            ready = [
                slot
                for slot in skills.slots
                if slot.ready_at <= tick
                and (ultimate or slot.spell.role != "ultimate")
                and not slot.is_dash
            ]
            if ready and not sheet.stunned:
                _cast_ready(hero, ready, tick)


def _cast_ready(hero: Hero, ready: list[SkillSlot], tick: int) -> None:
    x, y = party.position(hero)
    foes = _foes(hero, x, y, tick)
    # The skill that has waited longest is paid first, or cheap ones would starve dear ones.
    saving_mana = False
    for slot in sorted(ready, key=attrgetter("ready_at")):
        spell = spells.in_its_place(slot.spell, hero)
        if (aim := _aim(hero, spell, foes)) is None or not is_usable(hero, spell):
            continue
        cast = Cast(spell, hero.entity, x, y, *aim)
        if _has_no_room(cast) or aiming.holds_fire(cast):
            continue
        if at(spell.skill.mana, spell.level):
            cost = spells.mana_cost(spell)
            if saving_mana or not hero_health.pay_mana(hero, cost):
                saving_mana = saving_mana or cost <= stat(hero, "max_mana")
                continue
        if counter_cost := spell.skill.cost:
            counter_values.add(counter_cost.counter, hero, -at(counter_cost.amount, spell.level))
        slot.cast_at, slot.ready_at = tick, tick + max(1, ticks(magazines.use_round(slot)))
        echoes.cast_with_echo(hero, _in_turn(cast))
        if magazines.is_reloading(slot, tick):
            magazines.announce_reload(hero, slot.spell)


def _has_no_room(cast: Cast) -> bool:
    shape = cast.spell.skill.shape
    return (
        isinstance(shape, shapes.Summon) and not shape.replaces and summons.room(cast, shape) <= 0
    )


def _in_turn(cast: Cast) -> Cast:
    """Swaps in whichever skill of its `then` is next."""
    spell = cast.spell
    if not spell.skill.then:
        return cast
    names = spell.id, *spell.skill.then
    name = names[resource(SpellBook).count_use("then", spell) % len(names)]
    if name == spell.id:
        return cast
    return cast._replace(spell=spells.spell(spell.owner, name, spell.level, spell.role, spell.key))


def _foes(hero: Hero, x: float, y: float, tick: int) -> list[_Foe]:
    """Returns the monsters to try, in order of preference."""
    monsters, foes = resource(Monsters), []
    for entity in dict.fromkeys((hero.locked, hero.preferred, hero.nearest)):
        row = monsters.row_of.get(entity)
        if row is not None and monsters.hidden_until[row] <= tick:
            foe_x, foe_y = monsters.position(row)
            gap = length(foe_x - x, foe_y - y) - monsters.size.item(row)
            foes.append(_Foe(row, gap, foe_x, foe_y))
    return foes


def _aim(hero: Hero, spell: Spell, foes: list[_Foe]) -> tuple[float, float] | None:
    reach, skill = spells.reach(spell), spell.skill
    for foe in foes:
        if foe.gap <= reach and (not skill.when.about_target or _fits(hero, skill.when, foe)):
            return foe.x, foe.y
    unaimed = resource(Monsters).count and not (
        aiming.needs_target(skill.shape) or skill.when.about_target
    )
    if spell.role == "attack" and not unaimed:
        return next(filter(None, (f.spare_target(hero, reach) for f in feature.active())), None)
    # The player asked for it, so an ultimate goes off even with nothing in range.
    if unaimed or spell.role == "ultimate":
        x, y = party.position(hero)
        return x + reach / 2, y
    return None


def _fits(hero: Hero, when: Condition, foe: _Foe) -> bool:
    return bool(conditions.of_targets(hero, when, targets.of_monsters(np.array([foe.row])))[0])
