"""Moves the light's edge, and marks the monsters that are in the dark."""

import numpy as np

from components.areas import Circle
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.ground import Hazard
from components.stage import REVEALED_UNTIL, Light
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from data.schema.fields import BOSS_RANK
from data.schema.stage import StageDef
from systems import party
from systems.maths import clamp
from systems.stage import light_shape, lighting
from systems.system import System

BLACKOUT_HASTE = 6
"""The light fails this many times faster than it otherwise moves."""
BEND_SECONDS = 1.0
"""How long a hazard takes to bend the light, and to let it go."""


class LightSystem(System):
    """It runs just before the ticks on which `AimSystem` looks around."""

    period, offset = 6, 1

    def run(self, tick: int) -> None:
        light, monsters, rules = resource(Light), resource(Monsters), resource(StageDef).light
        seconds = self.period / TICKS_PER_SECOND
        hasty = not light.oil or _is_recovering(light)
        lighting.move_edge(light, rules.front_speed * seconds * (BLACKOUT_HASTE if hasty else 1))
        _bend(light, seconds)
        revealed = REVEALED_UNTIL.values
        until = tick + ticks(rules.revealed_seconds)
        revealed[(monsters.busy_until > tick) & (revealed < until)] = until
        lit = lighting.on_lit_ground(monsters.x, monsters.y)
        lit |= (revealed > tick) | (monsters.rank >= BOSS_RANK)
        for name in monsters.statuses(tick):
            if resource(Content).status[name].reveals:
                lit |= monsters.until(name) > tick
        for hero in party.standing():
            glow = Circle(*party.position(hero), lighting.glow_radius(hero))
            lit |= glow.covers(monsters.x, monsters.y, monsters.size)
        monsters.unlit[:] = ~lit


def _is_recovering(light: Light) -> bool:
    """Whether it is still coming back from a blackout."""
    rules = resource(StageDef).light
    if not (circle := rules.circle):
        return light.front < rules.low_front
    return (light.radius or 0.0) < circle.low_radius * circle.carried_radius


def _bend(light: Light, seconds: float) -> None:
    light.bends = None
    for _, hazard in query(Hazard):
        if not (kind := resource(StageDef).hazards[hazard.id]).bends_light:
            continue
        way = 1 if hazard.state == "on" and light.oil else -1
        hazard.bend = clamp(hazard.bend + way * seconds / BEND_SECONDS, 0.0, 1.0)
        if hazard.bend:
            by = light_shape.smoothed(np.array([hazard.bend])) * kind.bends_light
            light.bends = light_shape.band(kind) * by + (0 if light.bends is None else light.bends)
