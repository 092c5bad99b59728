"""The hazard style `wind`: what it carries streams the way that it pushes. It has no shape of its
own, and shows where it blows by where the streams are."""

from functools import lru_cache
from math import atan2, degrees

import numpy as np

from components.ecs.table import Floats
from components.ground import Hazard
from components.units import TICKS_PER_SECOND, ticks
from data import ground_grid
from data.schema.ground import HazardDef
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import blend, solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from systems.ground.terrain import cells
from systems.maths import unit

CELLS_PER_STREAM, MOST_STREAMS = 60, 420
CELLS_PER_BILLOW = 14
SPEED, STREAM_SECONDS, DYING_SECONDS = 260, 0.5, 0.6
ARROW_GAP = 76


def draw_wind(
    layers: RenderLayers, frame: FrameContext, hazard: Hazard, kind: HazardDef, hurts: bool
) -> None:
    """Arrows announce it, with the first few streams. It dies away after it is over."""
    way = unit(kind.push.x, kind.push.y) if kind.push else (-1.0, 0.0)
    age = (frame.tick + frame.interpolation - hazard.since) / TICKS_PER_SECOND
    if hazard.state == "warned":
        progress = frame.progress(hazard.since, hazard.since + ticks(kind.warning))
        _draw_arrows(layers, hazard, kind, way, age, min(1, 0.35 + progress))
        _draw_streams(layers, frame.now, hazard, kind, way, 0.25 * progress)
    elif hazard.state == "on":
        _draw_streams(layers, frame.now, hazard, kind, way, min(1, 0.25 + age * 3))
        if kind.damage or kind.monster_damage:
            _draw_billows(layers, frame.now, hazard, kind, way)
        if hurts:
            _draw_danger(layers, frame.now, kind, way)
    elif hazard.since and age < DYING_SECONDS:
        _draw_streams(layers, frame.now, hazard, kind, way, 1 - age / DYING_SECONDS)


def _draw_streams(
    layers: RenderLayers,
    now: float,
    hazard: Hazard,
    kind: HazardDef,
    way: tuple[float, float],
    share: float,
) -> None:
    """Each has a shadow on the ground, so that white still shows on snow."""
    spots = _spots(kind, CELLS_PER_STREAM)
    x, y, phase, size = spots[:, : round(spots.shape[1] * share)]
    life = (now / STREAM_SECONDS + phase) % 1
    along = (life - 0.5) * SPEED * STREAM_SECONDS * (0.6 + size * 0.6)
    sway = np.sin(along * 0.05 + phase * 40) * 2.5
    x, y = x + way[0] * along - way[1] * sway, y + way[1] * along + way[0] * sway
    shown = np.sin(life * np.pi) ** 0.5 * hazard.cells[cells(x, y)]
    streak, length, angle = (
        layers.builtin["streak"],
        0.5 + 2.2 * size**2,
        degrees(atan2(*way[::-1])),
    )
    shade = solid(layers.palette["2"], shown * 0.4)
    layers.bodies.add(streak, x, y - 2, shade, length, 1, angle, GROUND_DEPTH)
    layers.air.add(streak, x, y, solid(layers.palette[kind.colour], shown), length, 1, angle)


def _draw_billows(
    layers: RenderLayers, now: float, hazard: Hazard, kind: HazardDef, way: tuple[float, float]
) -> None:
    """A wind that hurts carries more than flakes: it tumbles along as a mass."""
    x, y, phase, size = _spots(kind, CELLS_PER_BILLOW)
    life = (now / STREAM_SECONDS + phase) % 1
    along = (life - 0.5) * SPEED * STREAM_SECONDS
    x, y = x + way[0] * along, y + way[1] * along
    scale = np.sin(life * np.pi) ** 0.5 * (1.2 + size * 1.8) * hazard.cells[cells(x, y)]
    puff, colour = layers.builtin["puff"], layers.palette[kind.colour]
    shade = solid(blend(colour, layers.palette["m"], 0.55))
    layers.bodies.add(puff, x + 1, y - 2, shade, scale, scale, depth=-y)
    layers.bodies.add(puff, x, y, solid(colour), scale, scale, depth=-y)


def _draw_danger(
    layers: RenderLayers, now: float, kind: HazardDef, way: tuple[float, float]
) -> None:
    """Streaks of the danger colour run along its edge, over everything."""
    x, y, phase = _edge(kind)
    along = ((now / STREAM_SECONDS + phase) % 1 - 0.5) * 24
    x, y, angle = x + way[0] * along, y + way[1] * along, degrees(atan2(*way[::-1]))
    layers.front.add(layers.builtin["streak"], x, y, solid(layers.danger), 1.5, 2, angle, -8)


def _draw_arrows(
    layers: RenderLayers,
    hazard: Hazard,
    kind: HazardDef,
    way: tuple[float, float],
    age: float,
    opacity: float,
) -> None:
    """They lie on the ground, and a pulse runs through them the way that it will blow."""
    x, y = _lattice(kind)
    pulse = ((x * way[0] + y * way[1]) / (4 * ARROW_GAP) - age * 1.2) % 1
    x, y = x + way[0] * age * 10, y + way[1] * age * 10
    shown = opacity * (0.35 + 0.65 * pulse) * hazard.cells[cells(x, y)]
    arrow, angle = layers.builtin["chevron"], degrees(atan2(*way[::-1]))
    for drop, colour in ((2, layers.palette["m"]), (0, layers.palette[kind.colour])):
        layers.bodies.add(arrow, x, y - drop, solid(colour, shown), 2, 2, angle, GROUND_DEPTH)


@lru_cache(maxsize=32)
def _spots(kind: HazardDef, cells_each: int) -> Floats:
    """Returns rows of x, y and two numbers below 1, for points scattered over it."""
    rng, inside = np.random.default_rng(1), np.flatnonzero(ground_grid.surface([kind]).gap < 0)
    picked = rng.permutation(inside)[: min(MOST_STREAMS, len(inside) // cells_each + 1)]
    x, y = ground_grid.X.flat[picked], ground_grid.Y.flat[picked]
    return np.vstack((x, y, rng.random((2, len(picked)))))


@lru_cache(maxsize=32)
def _lattice(kind: HazardDef) -> Floats:
    """Returns rows of x and y, for points in staggered rows over it."""
    column, row = np.indices(ground_grid.X.shape)
    step = round(ARROW_GAP / ground_grid.CELL / 2)
    on_lattice = (
        (column % step == 0) & (row % step == 0) & ((column // step + row // step) % 2 == 0)
    )
    picked = on_lattice & (ground_grid.surface([kind]).gap < -4)
    return np.array((ground_grid.X[picked], ground_grid.Y[picked]))


@lru_cache(maxsize=32)
def _edge(kind: HazardDef) -> Floats:
    """Returns rows of x, y and a number below 1, for points along its edge."""
    gap = ground_grid.surface([kind]).gap
    on_edge = (gap > -ground_grid.CELL) & (gap <= 0)
    x, y = ground_grid.X[on_edge][::4], ground_grid.Y[on_edge][::4]
    return np.array((x, y, np.random.default_rng(1).random(len(x))))
