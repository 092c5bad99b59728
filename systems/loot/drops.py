"""Leaving pickups and landmarks on the field."""

import esper

from components.ecs.rng import RngStreams
from components.ecs.spawn import spawn_pooled
from components.ecs.table import Floats
from components.ecs.tables import Pickups
from components.ecs.world import query, resource
from components.events import LandmarkAppeared, emit
from components.hero import Hero
from components.loot import Landmark
from components.run import Clock
from components.units import HALF_DEPTH, NEVER, ticks
from data.content import Content
from systems.combat import hero_health
from systems.maths import clamp

MARGIN = 25.0
"""Landmarks keep this far from the edges of the hero's ground."""


def scatter(name: str, x: Floats, y: Floats, worth: Floats | float) -> None:
    if len(x):
        kind = list(resource(Content).pickup).index(name)
        spawn_pooled(resource(Pickups), len(x), x, y, worth=worth, kind=kind)


def place(name: str, x: float, y: float) -> None:
    """One that will not wait comes to the hero's ground, a short walk from the hero; if it
    is there already, it stays longer."""
    content, tick = resource(Content), resource(Clock).tick
    seconds, depth = content.landmark[name].seconds, HALF_DEPTH - MARGIN
    if seconds:
        stream, left, right = (
            resource(RngStreams).shop,
            content.rules.hero.left,
            resource(Hero).right,
        )
        hero_x, hero_y = hero_health.place()
        x = clamp(hero_x - stream.between(0, 3 * MARGIN), left + MARGIN, right - MARGIN)
        y = hero_y + stream.between(2, 4) * MARGIN * (-1 if hero_y > 0 else 1)
    standing = [entity for entity, _ in query(Landmark) if esper.entity_exists(entity)]
    if seconds and (same := [m for e, m in query(Landmark) if e in standing and m.id == name]):
        same[0].start, same[0].until = tick, tick + ticks(seconds)
        emit(LandmarkAppeared(name, same[0].x, same[0].y))
        return
    if len(standing) >= content.rules.loot.most_landmarks:
        esper.delete_entity(standing[0])
    until = tick + ticks(seconds) if seconds else NEVER
    landmark = Landmark(name, x, clamp(y, -depth, depth), tick, until)
    esper.create_entity(landmark)
    emit(LandmarkAppeared(name, landmark.x, landmark.y))
