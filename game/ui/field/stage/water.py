"""Paints a stage's water onto its baked ground, so that the light falls on both alike."""

from functools import cache
from math import pi

import numpy as np
from arcade.gl import Texture2D

from components.areas import Circle
from components.ecs.table import Floats
from components.ground import Hazard
from components.units import ticks
from data.ground_grid import segments
from data.schema.ground import HazardDef
from data.schema.stage import Site, StageDef
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics import canvas
from game.ui.field.graphics.colours import solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from systems.ground.terrain import cells

CELL = 4
COLUMNS, ROWS = canvas.WIDTH // CELL, canvas.HEIGHT // CELL
_X = (np.arange(COLUMNS)[None] + 0.5) * CELL - canvas.WIDTH / 2
_Y = (np.arange(ROWS)[:, None] + 0.5) * CELL - canvas.HEIGHT / 2
DEEPEST = 40.0
"""Distances from the shore are kept within this, either way. water.frag has it too."""
MERGE = 5.0
"""Stretches of water that come about this near run together, with no corner between them."""
PAINTS_A_SECOND = 12
EBB_TICKS, PUDDLE_TICKS = ticks(3), ticks(0.4)
MOST_WAKES = 120


def waters_of(site: Site) -> tuple[HazardDef, ...]:
    return tuple(kind for kind in site.hazards.values() if kind.style == "water")


def level_of(frame: FrameContext, hazard: Hazard, kind: HazardDef) -> float:
    """How far in the water is, from 0 to 1."""
    if hazard.state == "warned":
        return frame.progress(hazard.since, hazard.since + ticks(kind.warning))
    if hazard.state == "on":
        return 1
    return 1 - frame.progress(hazard.since, hazard.since + EBB_TICKS) if hazard.since else 0


class WaterPainter:
    """`ground` is the picture to light. With no water it is the baked one, and nothing is done."""

    def __init__(
        self, site: Site, baked: Texture2D, target: canvas.Canvas, layers: RenderLayers
    ) -> None:
        self.ground, self._baked, self._layers, self._quad = baked, baked, layers, target.quad
        self._waters = waters_of(site)
        self._due = False
        if not self._waters:
            return
        ctx, edge = target.ctx, target.ctx.CLAMP_TO_EDGE
        self.ground = ctx.texture(baked.size, wrap_x=edge, wrap_y=edge)
        self._target = ctx.framebuffer(color_attachments=[self.ground])
        self._depths = ctx.texture((COLUMNS, ROWS), components=2, wrap_x=edge, wrap_y=edge)
        self._shader = shader = canvas.load_program("fullscreen", "water")
        shader["depths"], shader["noise"] = 1, canvas.NOISE_UNIT
        shader["tint"] = layers.palette[self._waters[0].colour]
        lantern = site.light.lantern if isinstance(site, StageDef) else site.lantern
        shader["lantern"] = lantern.x, lantern.y
        # Mud shows where the tide comes, but would give away what a boss is yet to do.
        self._mud = _depth([(kind, 1) for kind in self._waters if not kind.boss], ())
        self._shown: object = None
        self._step = -1
        self._fill([(kind, 1) for kind in self._waters if _is_still(kind)], ())

    def prepare(self, frame: FrameContext, site: Site) -> None:
        if not self._waters:
            return
        found = [(one, site.hazards[one.id]) for one in frame.view.hazards()]
        found = [(one, kind) for one, kind in found if kind.style == "water"]
        self._draw_wakes(frame, [one for one, _ in found if one.state == "on"])
        if (step := int(frame.now * PAINTS_A_SECOND)) != self._step:
            self._step, self._due = step, True
            self._shader["time"] = step / PAINTS_A_SECOND % 1000
            self._shader["rising"] = float(any(one.state == "warned" for one, _ in found))
            self._fill([(kind, level_of(frame, one, kind)) for one, kind in found], _puddles(frame))

    def render(self) -> None:
        if self._due:
            self._due = False
            self._baked.use(0)
            self._depths.use(1)
            with self._target.activate():
                self._quad.render(self._shader)

    def _fill(self, levels: list[tuple[HazardDef, float]], puddles: tuple[Circle, ...]) -> None:
        shown = [level for _, level in levels], puddles
        if shown != self._shown:
            self._shown, self._due = shown, True
            both = np.dstack((_depth(levels, puddles), self._mud)) / (2 * DEEPEST) + 0.5
            self._depths.write((both * 255).clip(0, 255).astype(np.uint8).tobytes())

    def _draw_wakes(self, frame: FrameContext, waters: list[Hazard]) -> None:
        """A ring spreads from each hero and monster that wades."""
        layers, view = self._layers, frame.view
        for table in (view.allies, view.monsters) if waters else ():
            at = cells(table.x, table.y)
            wet = np.logical_or.reduce([one.cells.take(at) for one in waters])
            if table is view.monsters:
                wet &= ~view.bestiary.flies[table.kind] & (view.monsters.unlit == 0)
            if not len(rows := wet.nonzero()[0][:MOST_WAKES]):
                continue
            age = (frame.now * 1.1 + table.entity[rows] * 0.37) % 1
            scale = (table.size[rows] + 3 + 7 * age) / 14
            tint = solid(layers.palette.cream, 0.7 * np.sin(age * pi))
            x, y, ring = table.x[rows], table.y[rows] - 3, layers.builtin["bubble"]
            layers.bodies.add(ring, x, y, tint, scale, scale * 0.4, depth=GROUND_DEPTH)


def _is_still(kind: HazardDef) -> bool:
    return kind.from_wave == 1 and not (kind.rhythm or kind.boss)


def _puddles(frame: FrameContext) -> tuple[Circle, ...]:
    """The fields of water that skills have left, as they spread and dry."""
    return tuple(
        effect.area._replace(radius=effect.area.radius * min(1, age / PUDDLE_TICKS))
        for effect in frame.view.ground_effects()
        if effect.cast.spell.skill.look.style == "water"
        and (age := min(frame.tick - effect.start, effect.until - frame.tick)) > 0
    )


def _depth(levels: list[tuple[HazardDef, float]], puddles: tuple[Circle, ...]) -> Floats:
    """How far each cell is from the shore, negative on land. Rising water spreads from what is
    already there."""
    depth = np.full((ROWS, COLUMNS), -DEEPEST)
    for kind, level in sorted(levels, key=lambda one: -one[1]):
        if level:
            depth += np.maximum(0, _depth_of(kind) - depth) * level
    for x, y, radius in puddles:
        depth = np.maximum(depth, radius - np.hypot(_X - x, _Y - y))
    return depth


@cache
def _depth_of(kind: HazardDef) -> Floats:
    total = np.full((ROWS, COLUMNS), 1e-9)
    nearest = np.full((ROWS, COLUMNS), -DEEPEST)
    for start, end in segments(kind):
        x, y, dx, dy = _X - start.x, _Y - start.y, end.x - start.x, end.y - start.y
        along = ((x * dx + y * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        depth = kind.radius - np.hypot(x - along * dx, y - along * dy)
        total, nearest = total + np.exp(depth / MERGE), np.maximum(nearest, depth)
    # The blend rounds inlets and deepens the middle, but may move the shore only a little.
    blended = np.minimum(MERGE * np.log(total), nearest + 3 + nearest.clip(0) * 0.6) - 1.5
    return np.asarray(blended.clip(-DEEPEST, DEEPEST))
