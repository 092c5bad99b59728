"""Casts each hero's attacks and skills as they become ready."""

from operator import attrgetter

from components.combat import Cast
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Controls, Hero
from components.skills import SkillSlot, SkillSlots
from components.stats import StatSheet
from components.units import ticks
from data.content import Content
from data.schema import shapes
from data.schema.fields import at
from systems import feature, party
from systems.combat import casting, hero_health, spells
from systems.maths import length
from systems.monsters import summons
from systems.stats import chance
from systems.stats.stat_values import stat
from systems.system import System


class SkillSystem(System):
    def run(self, tick: int) -> None:
        for hero, skills in party.query(SkillSlots):
            ultimate = hero.get(Controls).input.ultimate
            ready = [
                slot
                for slot in skills.slots
                if slot.ready_at <= tick and (ultimate or slot.spell.role != "ultimate")
            ]
            if ready and not hero.get(StatSheet).stunned:
                _cast_ready(hero, ready, tick)


def _cast_ready(hero: Hero, ready: list[SkillSlot], tick: int) -> None:
    x, y = party.position(hero)
    foes = _foes(hero, x, y, tick)
    # The skill that has waited longest is paid first, or cheap ones would starve dear ones.
    saving_mana = False
    for slot in sorted(ready, key=attrgetter("ready_at")):
        spell, shape = slot.spell, slot.spell.skill.shape
        if (aim := _aim(slot, foes, x, y)) is None:
            continue
        cast = Cast(spell, hero.entity, x, y, *aim)
        if isinstance(shape, shapes.Summon) and summons.room(cast, shape) <= 0:
            continue
        if at(spell.skill.mana, spell.level):
            cost = spells.mana_cost(spell)
            if saving_mana or not hero_health.pay_mana(hero, cost):
                saving_mana = saving_mana or cost <= stat(hero, "max_mana")
                continue
        slot.cast_at, slot.ready_at = tick, tick + max(1, ticks(spells.cooldown(spell)))
        casting.begin(cast)
        if chance.succeeds(hero, "echo", stat(hero, "echo", spell)):
            casting.begin(cast, spell.skill.windup + resource(Content).rules.combat.echo_delay)


def _foes(hero: Hero, x: float, y: float, tick: int) -> list[tuple[float, float, float]]:
    """Returns the gap to, and the place of, each monster to try, in order of preference."""
    monsters, foes = resource(Monsters), []
    for entity in dict.fromkeys((hero.locked, hero.preferred, hero.nearest)):
        row = monsters.row_of.get(entity)
        if row is not None and monsters.hidden_until[row] <= tick:
            foe_x, foe_y = monsters.x.item(row), monsters.y.item(row)
            foes.append((length(foe_x - x, foe_y - y) - monsters.size.item(row), foe_x, foe_y))
    return foes


def _aim(
    slot: SkillSlot, foes: list[tuple[float, float, float]], x: float, y: float
) -> tuple[float, float] | None:
    reach = spells.reach(slot.spell)
    for gap, foe_x, foe_y in foes:
        if gap <= reach:
            return foe_x, foe_y
    if (hero := slot.spell.owner) and slot.spell.role == "attack":
        return next(filter(None, (f.spare_target(hero, reach) for f in feature.active())), None)
    # The player asked for it, so an ultimate goes off even with nothing in range.
    return (x + reach / 2, y) if slot.spell.role == "ultimate" else None
