"""Draws hazards of the `molten` style: stone channels, and the metal that is poured along them.

A dry channel never changes, so it is carved into the baked ground. Metal costs one small draw for
each channel that holds some.
"""

from itertools import pairwise
from math import hypot
from typing import NamedTuple

import numpy as np
from arcade.gl import Texture2D
from PIL import Image

from components.ecs.table import Floats
from components.ground import Hazard
from components.units import TICKS_PER_SECOND, ticks
from data.schema.ground import HazardDef
from data.schema.stage import Site
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics import canvas
from game.ui.field.graphics.colours import FloatRgb, blend, solid
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.scenery.ground import X, Y

KERB, KERB_STONE = 4, 9
"""The width of the stones that edge a channel, and the length of each."""
STONE, BED, CRUST = (0.5, 0.45, 0.43), (0.13, 0.11, 0.13), (0.23, 0.2, 0.22)
GLOW = 26
"""How far the metal lights the floor."""
COOLING_SECONDS = 3.5
UNITS_PER_SPARK, UNITS_PER_DOT = 9, 4


class Course(NamedTuple):
    """For each pixel of the field, with row 0 at the top."""

    depth: Floats
    """How far inside the hazard it is. It is negative outside."""
    along: Floats
    """How far the metal has run when it draws level."""
    across: Floats
    """How far it is to one side of the middle."""


def course_of(kind: HazardDef) -> Course:
    """Metal runs along each line from its first point, and wells up in the middle of a circle."""
    found = np.full((3, canvas.HEIGHT, canvas.WIDTH), np.inf)
    for line in (*kind.lines, *((place, place) for place in kind.places)):
        run = 0.0
        for start, end in pairwise(line):
            dx, dy, x, y = end.x - start.x, end.y - start.y, X - start.x, Y - start.y
            length = hypot(dx, dy)
            share = ((x * dx + y * dy) / (length**2 or 1)).clip(0, 1)
            away = np.hypot(x - share * dx, y - share * dy)
            along = run + share * length if length else away
            here = np.array((away, along, np.copysign(away, x * dy - y * dx)))
            found = np.where(away < found[0], here, found)
            run += length
    return Course(kind.radius - found[0], found[1], found[2])


def carve_channels(ground: Image.Image, site: Site) -> Image.Image:
    """Returns the ground with the stage's dry channels in it. Those that cross are joined."""
    kinds = {(k.places, k.lines, k.radius): k for k in site.hazards.values() if k.style == "molten"}
    if not kinds:
        return ground
    courses = np.array([course_of(kind) for kind in kinds.values()])
    deepest = courses[:, 0].argmax(axis=0)[None, None]
    depth, along, _ = np.take_along_axis(courses, deepest, axis=0)[0]
    paint = np.array(ground.convert("RGB")) / 255
    lumps = canvas.smooth_noise(depth.shape, 1.3, 9)

    paint[depth > -KERB - 4 - lumps * 9] *= 0.88
    paint[depth > -KERB - 1] *= 0.6
    stone = 0.86 + 0.07 * (along // KERB_STONE * 7 % 3)
    stone = np.where(along % KERB_STONE < 1, 0.6, stone * np.where(depth > -1, 1.15, 1))
    paint[depth > -KERB] = (stone[..., None] * STONE)[depth > -KERB]

    inside, crusted = depth > 0, lumps > 0.36 + depth * 0.02
    paint[inside] = BED
    paint[inside & crusted] = CRUST
    paint[inside & crusted & ~np.roll(crusted, 1, axis=0)] *= 1.3
    # The far wall of the trough is seen from the front, and the lantern's side lies in shadow.
    paint[inside & ~np.roll(inside, 3, axis=0)] = np.multiply(STONE, 0.5)
    paint[inside & ~np.roll(inside, 3, axis=1)] *= 0.6
    return Image.fromarray((paint * 255).clip(0, 255).astype(np.uint8)).convert("RGBA")


class _Channel(NamedTuple):
    texture: Texture2D
    box: tuple[float, float, float, float]
    """The left, bottom, width and height of all that its metal lights."""
    length: float
    sparks: Floats
    """Rows of x, y and a number below 1."""
    banks: Floats
    """Rows of x and y, for dots along its edge."""


class _Pour(NamedTuple):
    channel: _Channel
    colour: FloatRgb
    rim: FloatRgb
    arrived: float
    """From 0 to 1 over the warning."""
    cooled: float
    """From 0 to 1 after the flood."""


class MoltenRenderer:
    """For each frame, call `prepare`, and then `render` straight after the ground."""

    def __init__(self, site: Site, layers: RenderLayers, target: canvas.Canvas) -> None:
        self._layers, self._target = layers, target
        self._channels = {
            name: self._bake(kind) for name, kind in site.hazards.items() if kind.style == "molten"
        }
        self._pours: list[_Pour] = []
        self._shader = canvas.load_program("molten", "molten")
        self._shader["noise"], self._shader["glow"] = canvas.NOISE_UNIT, GLOW

    def prepare(self, frame: FrameContext, site: Site) -> None:
        self._pours = []
        for hazard in frame.view.hazards():
            if hazard.id in self._channels and (pour := self._pour(frame, hazard, site)):
                self._pours.append(pour)
                self._shader["time"] = frame.now % 1000
                if hazard.state == "on":
                    self._draw_sparks(pour, frame.now)
                    self._draw_banks(pour)

    def render(self) -> None:
        ctx, shader = self._target.ctx, self._shader
        # Fresh metal covers what is cooling where two channels meet.
        for pour in sorted(self._pours, key=lambda pour: (-pour.cooled, pour.arrived)):
            ctx.enable(ctx.BLEND)
            ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
            shader["box"], shader["course_length"] = pour.channel.box, pour.channel.length
            shader["tint"], shader["rim"], shader["arrived"], shader["cooled"] = pour[1:]
            pour.channel.texture.use(0)
            self._target.quad.render(shader)
        self._pours = []

    def _pour(self, frame: FrameContext, hazard: Hazard, site: Site) -> _Pour | None:
        kind = site.hazards[hazard.id]
        colour = self._layers.palette[kind.colour]
        hurts = kind.hurts_heroes(frame.view.bestiary.content.status)
        pour = _Pour(
            self._channels[hazard.id], colour, self._layers.danger if hurts else colour, 1, 0
        )
        if hazard.state == "warned":
            return pour._replace(
                arrived=frame.progress(hazard.since, hazard.since + ticks(kind.warning))
            )
        if hazard.state == "on":
            return pour
        cooled = (frame.tick + 1 - hazard.since) / TICKS_PER_SECOND / COOLING_SECONDS
        # One that has been off since the start has never held metal.
        return pour._replace(cooled=cooled) if hazard.since and cooled < 1 else None

    def _draw_sparks(self, pour: _Pour, now: float) -> None:
        layers, (x, y, phase) = self._layers, pour.channel.sparks
        age = (now * (0.9 + phase * 0.6) + phase * 17) % 1
        x, y = x + (phase - 0.5) * 22 * age, y + age * (46 - 30 * age)
        colour = blend(np.array(layers.palette.cream)[:, None], np.array(pour.colour)[:, None], age)
        layers.air.add(layers.builtin["pixel"], x, y, solid(colour, 1 - age**3), 1, 2 - age.round())

    def _draw_banks(self, pour: _Pour) -> None:
        """They are drawn over the crowd, which may hide the metal itself."""
        x, y = pour.channel.banks
        self._layers.air.add(self._layers.builtin["pixel"], x, y, solid(pour.rim), 2, 2)

    def _bake(self, kind: HazardDef) -> _Channel:
        depth, along, across = course_of(kind)
        rows, columns = (depth > -GLOW).nonzero()
        window = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        pixels = np.dstack((depth[window], along[window], across[window]))[::-1].astype(np.float32)
        height, width = pixels.shape[:2]
        ctx = self._target.ctx
        texture = ctx.texture(
            (width, height),
            components=3,
            dtype="f4",
            data=pixels.tobytes(),
            filter=(ctx.NEAREST, ctx.NEAREST),
        )
        box = X[0, columns.min()] - 0.5, Y[rows.max(), 0] - 0.5, width, height
        length, rng = float(along[window].max()), np.random.default_rng(2)
        spots = rng.permutation(np.argwhere(depth > 1))[: int(length) // UNITS_PER_SPARK + 1]
        sparks = np.array((X[0, spots[:, 1]], Y[spots[:, 0], 0], rng.random(len(spots))))
        rows, columns = ((depth > 0) & (depth <= 1) & (along % UNITS_PER_DOT < 1)).nonzero()
        return _Channel(texture, box, length, sparks, np.array((X[0, columns], Y[rows, 0])))
