"""Moves the light's front, marks the monsters that are in the dark, and wears bosses down."""

from components.areas import Circle
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.monsters import Boss
from components.stage import REVEALED_UNTIL, Light
from components.units import TICKS_PER_SECOND, ticks
from data.schema.fields import RANKS
from data.schema.stage import StageDef
from systems import party
from systems.maths import clamp
from systems.stage import lighting
from systems.system import System

_BOSS = RANKS.index("boss")
BLACKOUT_HASTE = 6
"""The light fails this many times faster than it otherwise moves."""


class LightSystem(System):
    """It runs just before the ticks on which `AimSystem` looks around."""

    period, offset = 6, 1

    def run(self, tick: int) -> None:
        light, monsters, rules = resource(Light), resource(Monsters), resource(StageDef).light
        step = rules.front_speed * self.period / TICKS_PER_SECOND
        step *= BLACKOUT_HASTE if not light.oil or light.front < rules.low_front else 1
        light.front += clamp(lighting.wanted_front(light.oil) - light.front, -step, step)
        revealed = REVEALED_UNTIL.values
        until = tick + ticks(rules.revealed_seconds)
        revealed[(monsters.busy_until > tick) & (revealed < until)] = until
        lit = lighting.on_lit_ground(monsters.x, monsters.y)
        lit |= (revealed > tick) | (monsters.rank >= _BOSS)
        for hero in party.standing():
            glow = Circle(*party.position(hero), rules.glow)
            lit |= glow.covers(monsters.x, monsters.y, monsters.size)
        monsters.unlit[:] = ~lit
        _wear_bosses(tick)


def _wear_bosses(tick: int) -> None:
    """No fight drags on, however little of a build's damage falls on one target."""
    if seconds := resource(StageDef).boss_wear_seconds:
        for _, boss in query(Boss):
            age = (tick - boss.born_at) / ticks(seconds)
            boss.worn = 1 + age * age
