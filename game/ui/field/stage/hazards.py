"""Draws hazards: where one may come, its warning, and its ground while it is on."""

from functools import cache

import numpy as np

from components.areas import Area, Circle, Line
from components.ecs.table import Floats
from components.ground import Hazard
from components.units import TICKS_PER_SECOND, ticks
from data import ground_grid
from data.schema.ground import HazardDef
from data.schema.stage import Site
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import additive, lighten, solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.field.stage.ground import tint_in
from game.ui.field.stage.lighting import StageLight
from game.ui.field.stage.wind import draw_wind
from systems.ground.terrain import cells

RIM = 2.0
DRY_RIM = (0.34, 0.23, 0.18)
CELLS_PER_SPRITE, CELLS_PER_STREAK = 160, 130
STREAK_SECONDS = 0.7


def draw_hazards(
    layers: RenderLayers, frame: FrameContext, site: Site, light: StageLight | None
) -> None:
    for hazard in frame.view.hazards():
        kind = site.hazards[hazard.id]
        if kind.style == "wind":
            draw_wind(layers, frame, hazard, kind, _hurts_heroes(frame, kind))
            if hazard.state != "warned":
                continue
        if kind.style in ("ice", "wind") and not _hurts_heroes(frame, kind):
            continue  # These announce themselves, and need no outline.
        if kind.style == "water" and not _hurts_heroes(frame, kind) and hazard.state != "on":
            continue  # The rising water is its own warning.
        if kind.style == "light" and not _hurts_heroes(frame, kind):
            _draw_light(layers, frame, hazard, kind)
            continue
        if kind.style == "pool":
            _draw_pool(layers, frame, hazard, kind)
        if hazard.state == "warned":
            _draw_warning(layers, frame, hazard, kind)
        elif hazard.state == "on":
            _draw_cover(layers, frame, hazard, kind, light)


def _hurts_heroes(frame: FrameContext, kind: HazardDef) -> bool:
    return kind.hurts_heroes(frame.view.bestiary.content.status)


def _draw_pool(layers: RenderLayers, frame: FrameContext, hazard: Hazard, kind: HazardDef) -> None:
    """Its pieces are opaque and shaded by where they lie, so they join with no seam. While it is
    off, its dry bed shows. One that hurts glows in the dark, within a rim of danger."""
    colour, is_on, hurts = (
        layers.palette[kind.colour],
        hazard.state == "on",
        _hurts_heroes(frame, kind),
    )
    glows, now = float(hurts and is_on), frame.now % 1000
    rim = (layers.danger if hurts else lighten(colour)) if is_on else DRY_RIM
    for area in hazard.areas:
        layers.floor.add(area, AreaStyle.FLAT, rim, 0, seed=glows)
    for area in hazard.areas:
        style = AreaStyle.POOL if is_on else AreaStyle.BED
        layers.floor.add(_inset(area), style, colour, 0 if kind.slide else now, seed=glows)


def _draw_light(layers: RenderLayers, frame: FrameContext, hazard: Hazard, kind: HazardDef) -> None:
    """It fades in over its warning, and out over as long again."""
    fading = frame.progress(hazard.since, hazard.since + ticks(kind.warning))
    strength = {"warned": fading, "on": 1.0, "off": (1 - fading) * bool(hazard.since)}[hazard.state]
    colour, glow = layers.palette[kind.colour], layers.builtin["glow"]
    for area in hazard.areas if strength else ():
        if isinstance(area, Circle):
            scale, tint = area.radius / 17, additive(colour, 0.42 * strength)
            layers.bodies.add(glow, area.x, area.y, tint, scale, scale, depth=GROUND_DEPTH)
        layers.floor.add(area, AreaStyle.RANGE, colour, 0, strength)
    if strength:
        x, y, phase = _spots(kind, CELLS_PER_STREAK)
        life = (frame.now * 0.6 + phase) % 1
        tint = additive(colour, np.sin(life * np.pi) ** 2 * strength)
        layers.air.add(layers.builtin["glint"], x, y + 26 * (1 - life), tint)


def _draw_warning(
    layers: RenderLayers, frame: FrameContext, hazard: Hazard, kind: HazardDef
) -> None:
    """One that cannot hurt a hero is announced in its own colour, as their own skills are."""
    progress = frame.progress(hazard.since, hazard.since + ticks(kind.warning))
    # Metal shows its own progress, as it runs down its channel.
    fill = 0 if kind.style == "molten" else progress
    if kind.style == "water":
        fill = progress > 0.7  # All at once, or each of its pieces would show.
    for area in hazard.areas:
        if _hurts_heroes(frame, kind):
            layers.warnings.add_merged(area, layers.danger, fill, layers.options.safe_danger)
        else:
            layers.blasts.add(area, AreaStyle.AIM, lighten(layers.palette[kind.colour]), progress)
    _draw_streaks(layers, frame, hazard, kind, progress * 0.4)


def _draw_cover(
    layers: RenderLayers,
    frame: FrameContext,
    hazard: Hazard,
    kind: HazardDef,
    light: StageLight | None,
) -> None:
    age = (frame.tick + frame.interpolation - hazard.since) / TICKS_PER_SECOND
    colour = layers.palette[kind.colour]
    for area in hazard.areas if kind.style not in ("pool", "molten") else ():
        if kind.style == "smoke":
            layers.floor.add(area, AreaStyle.SMOKE, colour, age, min(0.7, age * 3), lasting=True)
        if _hurts_heroes(frame, kind):
            layers.warnings.add_merged(area, layers.danger, 0, layers.options.safe_danger)
    if kind.sprite:
        x, y, _ = _spots(kind, CELLS_PER_SPRITE)
        body = layers.atlas.animation(kind.sprite).pose(frame.now * 6).body
        layers.bodies.add(body, x, y, solid(tint_in(light, x, y)), depth=GROUND_DEPTH)
    _draw_streaks(layers, frame, hazard, kind, 0.9)


def _draw_streaks(
    layers: RenderLayers, frame: FrameContext, hazard: Hazard, kind: HazardDef, opacity: float
) -> None:
    """Shows which way it pushes."""
    if not kind.push or kind.style == "wind":
        return
    x, y, phase = _spots(kind, CELLS_PER_STREAK)
    life = (frame.now / STREAK_SECONDS + phase) % 1
    x, y = (at + by * (life - 0.5) * 1.5 for at, by in ((x, kind.push.x), (y, kind.push.y)))
    shown = np.sin(life * np.pi) * opacity * hazard.cells[cells(x, y)]
    angle = float(np.degrees(np.arctan2(kind.push.y, kind.push.x)))
    tint = solid(lighten(layers.palette[kind.colour]), shown)
    layers.air.add(layers.builtin["streak"], x, y, tint, 1.4, 1, angle)


def _inset(area: Area) -> Area:
    if isinstance(area, Line):
        return area._replace(width=area.width - 2 * RIM)
    return Circle(area.x, area.y, area.radius - RIM)


@cache
def _spots(kind: HazardDef, cells_each: int) -> Floats:
    """Returns rows of x, y and a number below 1, for points scattered over it."""
    inside, rng = (
        (ground_grid.surface([kind]).gap < -RIM).ravel().nonzero()[0],
        np.random.default_rng(0),
    )
    picked = rng.permutation(inside)[: len(inside) // cells_each + 1]
    return np.array(
        (ground_grid.X.flat[picked], ground_grid.Y.flat[picked], rng.random(len(picked)))
    )
