"""A monster's cast."""

from components.combat import Cast
from components.monsters import Bestiary
from components.run import Clock
from components.store.crowd import Allies, Monsters
from components.world import only
from data.content import Content
from systems.rules.combat import spells, statuses


def cast_by(row: int, skill: str) -> Cast:
    """Aimed at whom the monster is after, with its attack, and counted under its name."""
    monsters, allies = only(Monsters), only(Allies)
    name = only(Bestiary).ids[monsters.kind[row]]
    aim = allies.row_of.get(monsters.quarry.item(row)) or 0
    attack = monsters.attack.item(row) * float(statuses.factor("attack", row, only(Clock).tick))
    return Cast(
        spells.spell(skill, 1, "monster", f"monster.{name}"),
        monsters.entity.item(row),
        monsters.x.item(row),
        monsters.y.item(row),
        allies.x.item(aim),
        allies.y.item(aim),
        attack / only(Content).rules.combat.par_attack,
        caster_health=monsters.max_health.item(row),
    )
