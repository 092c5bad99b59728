"""Fires shots."""

from typing import Any

import numpy as np

from components.combat import Cast
from components.ecs.spawn import spawn_pooled
from components.ecs.tables import Shots
from components.ecs.world import resource
from components.run import Clock
from components.units import NEVER, ticks
from data.content import Content
from data.schema import shapes
from systems import feature
from systems.combat import spells
from systems.maths import direction, fanned, turned, unit

OVERSHOOT = 1.4
"""A shot flies this far past its range, since its target may be walking away."""
RETURN_ALLOWANCE = 4
"""One that returns has this many times its outward flight in all, since its owner may move."""


def fire(cast: Cast, shape: shapes.Projectile) -> None:
    spell, tick = cast.spell, resource(Clock).tick
    heading = unit(cast.aim_x - cast.x, cast.aim_y - cast.y)
    angles = fanned(spells.counted(spell, shape.count, "projectiles"), shape.spread)
    rays = np.array([turned(*heading, angle) for angle in angles]).reshape(-1, 2) * shape.speed
    flight = max(1, ticks(spells.reach(spell) / shape.speed))
    returns = shape.returns and not spell.hostile
    first = resource(Shots).count
    splash = spells.scaled(spell, shape.splash, "area")
    _add(
        cast,
        len(angles),
        cast.x,
        cast.y,
        vx=rays[:, 0],
        vy=rays[:, 1],
        size=shape.size,
        splash=splash * spells.factor(spell, "splash"),
        hits_left=spells.counted(spell, shape.pierce, "pierce") + 1,
        homing=shape.homing and not spell.hostile,
        turns_at=tick + flight if returns else 0,
        until=tick + round(flight * (RETURN_ALLOWANCE if returns else OVERSHOOT)),
    )
    for one in feature.active():
        one.on_fire(cast, slice(first, resource(Shots).count))


def start_orbit(cast: Cast, shape: shapes.Orbit) -> None:
    spell = cast.spell
    angles = fanned(spells.counted(spell, shape.count, "projectiles"), 360)
    radius = max(1.0, spells.scaled(spell, shape.radius, "area"))
    spokes = np.array([direction(angle) for angle in angles]).reshape(-1, 2) * radius
    _add(
        cast,
        len(angles),
        cast.x + spokes[:, 0],
        cast.y + spokes[:, 1],
        size=shape.size,
        orbit=radius,
        angle=angles,
        spin=shape.speed,
        centre_x=cast.x,
        centre_y=cast.y,
        hits_left=NEVER,
        until=resource(Clock).tick + ticks(spells.scaled(spell, shape.seconds, "duration")),
    )


def _add(cast: Cast, count: int, x: Any, y: Any, **columns: Any) -> None:
    shots, spell = resource(Shots), cast.spell
    if shots.count + count > resource(Content).rules.combat.most_shots:
        return
    spawn_pooled(
        shots,
        count,
        x,
        y,
        damage=cast.damage,
        true_damage=cast.fixed_damage is not None,
        spell=spell.index,
        hostile=spell.hostile,
        depth=cast.depth,
        caster=cast.ignored_entity or cast.caster,
        seat=spell.owner.seat if spell.owner else 0,
        born_at=resource(Clock).tick,
        **columns,
    )
