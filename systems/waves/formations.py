"""Says where each monster of a group starts."""

import math

import numpy as np

from components.ecs.rng import Rng
from components.ecs.table import Floats
from components.ecs.world import resource
from components.units import HALF_DEPTH, HALF_WIDTH
from components.waves import SpawnGroup
from data.content import Content
from data.schema.waves import Pattern
from systems.maths import COS, SIN, STEPS

EDGE = HALF_WIDTH + 14
"""Formations start beyond this, out of sight."""
ROOM = 95.0
"""The ground that each monster of a formation takes, in square units."""
WALL_GAP, COLUMN_WIDTH, STAMPEDE_WIDTH, PINCER_WIDTH = 56.0, 22.0, 90.0, 30.0
LONGEST = 420.0


def group(
    name: str, count: int, pattern: Pattern, rng: Rng, variant: str | None = None
) -> SpawnGroup:
    rules = resource(Content).rules.spawns
    width, across, along = rules.huddle, rng.rolls(count) - 0.5, rng.rolls(count)
    match pattern:
        case "point":
            x, y = rules.point_x + along * width / 2, across * width
        case "random":
            x = rng.between(rules.random_from, rules.random_to - width) + along * width
            y = rng.between(-1, 1) * (HALF_DEPTH - width / 2) + across * width
        case "fan":
            steps = np.rint(across * 2 * rules.fan_degrees * STEPS / 360).astype(np.int64)
            distance = rng.between(rules.fan_from, rules.fan_to)
            x, y = COS[steps] * distance, np.clip(SIN[steps] * distance, -HALF_DEPTH, HALF_DEPTH)
        case "charge":
            x, y = np.full(count, rules.charge_x), across * 2 * HALF_DEPTH
        case "pack":
            x, y = _pack(across, along, rng)
        case "wall":
            x, y = _wall(across, along, rng)
        case "column" | "stampede":
            width = COLUMN_WIDTH if pattern == "column" else STAMPEDE_WIDTH
            x = _behind_edge(along, width)
            y = rng.between(-1, 1) * (HALF_DEPTH - width) + across * width
        case "pincer":
            x = _behind_edge(along, 2 * PINCER_WIDTH)
            y = np.copysign(HALF_DEPTH - np.abs(across) * 2 * PINCER_WIDTH, across)
    return SpawnGroup(name, x, y, variant, running=pattern == "charge", pattern=pattern)


def _behind_edge(along: Floats, width: float) -> Floats:
    return EDGE + along * min(len(along) * ROOM / width, LONGEST)


def _pack(across: Floats, along: Floats, rng: Rng) -> tuple[Floats, Floats]:
    """A tight, round huddle."""
    radius = min(math.sqrt(len(along) * ROOM / math.pi), HALF_DEPTH)
    steps, out = ((across + 0.5) * STEPS).astype(np.int64), np.sqrt(along) * radius
    centre = rng.between(-1, 1) * (HALF_DEPTH - radius)
    return EDGE + radius + COS[steps] * out, centre + SIN[steps] * out


def _wall(across: Floats, along: Floats, rng: Rng) -> tuple[Floats, Floats]:
    """A line across the whole field, with one gap to slip through."""
    length = 2 * HALF_DEPTH - WALL_GAP
    y = (np.arange(len(along)) + 0.5 + across) / len(along) * length - HALF_DEPTH
    y += (y > rng.between(-HALF_DEPTH + 30, HALF_DEPTH - 30 - WALL_GAP)) * WALL_GAP
    return _behind_edge(along, length), y
