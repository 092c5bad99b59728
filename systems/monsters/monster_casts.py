"""Makes the cast of a monster's skill."""

from components.combat import Cast
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.monsters import Bestiary
from components.run import Clock
from data.content import Content
from systems.combat import spells, statuses


def cast_by(row: int, skill: str) -> Cast:
    """It is aimed at the monster's target, scaled by its attack, and credited to it."""
    monsters, allies = resource(Monsters), resource(Allies)
    name = resource(Bestiary).ids[monsters.kind[row]]
    # If its target has gone, it aims at the first hero.
    aim = allies.row_of.get(monsters.target.item(row)) or 0
    attack = monsters.attack.item(row) * float(statuses.factor("attack", row, resource(Clock).tick))
    return Cast(
        spells.spell(None, skill, 1, "monster", f"monster.{name}"),
        monsters.entity.item(row),
        *monsters.position(row),
        *allies.position(aim),
        attack / resource(Content).rules.combat.par_attack,
        caster_health=monsters.max_health.item(row),
    )
