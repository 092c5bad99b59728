"""Circles, cones and lines, shaded pixel by pixel so that they cover exactly their area."""

from enum import IntEnum
from math import pi, radians
from struct import Struct

import numpy as np
from arcade.gl import BufferDescription, Program

from components.areas import Area, Circle, Cone
from data.schema.presentation.look import Look
from game.ui.field.graphics.colours import FloatRgb
from game.ui.field.graphics.followed_rows import FollowedRows
from game.ui.kit.gl_buffers import refill

FLOATS_PER_AREA = 17
"""The last is the row that it follows, which the shader does not read."""
_RECORD = Struct(f"{FLOATS_PER_AREA}f")


class AreaStyle(IntEnum):
    """The branches of areas.frag. Those up to `BOLT` are named after `Look.style`."""

    PLAIN = 0
    BURST = 1
    RING = 2
    SMOKE = 3
    SWIRL = 4
    BOLT = 5
    WASH = 6
    DANGER = 7
    DOTTED = 8
    AIM = 9
    HALO = 10
    RANGE = 11
    MASK = 12
    FLAME = 13
    FLARE = 14
    DIAL = 15
    FLAT = 16
    POOL = 17
    BED = 18


class AreaLayer:
    """One layer of areas, drawn in a single call."""

    def __init__(self, program: Program, followed: FollowedRows) -> None:
        self._program, self._followed = program, followed
        self.records: list[bytes] = []
        """Each is one or more whole areas."""
        self._buffer = program.ctx.buffer(reserve=_RECORD.size, usage="stream")
        names = ["in_place", "in_size", "in_look", "in_colour"]
        corners = program.ctx.buffer(data=np.array([-1, -1, 1, -1, -1, 1, 1, 1], np.float32).data)
        self._quads = program.ctx.geometry(
            [
                BufferDescription(corners, "2f", ["in_corner"]),
                BufferDescription(self._buffer, "4f 4f 4f 4f 1x4", names, instanced=True),
            ],
            mode=program.ctx.TRIANGLE_STRIP,
        )
        self.count = 0

    def add(
        self,
        area: Area,
        style: AreaStyle,
        colour: FloatRgb,
        progress: float,
        opacity: float = 1.0,
        seed: float = 0.0,
        lasting: bool = False,
        squash: float = 1.0,
    ) -> None:
        """`progress` runs from 0 to 1, or is in seconds for something `lasting`. `squash` scales
        its height."""
        if isinstance(area, Circle):
            shape = (1.0, 0.0, area.radius, 0.0, pi)
        elif isinstance(area, Cone):
            shape = (area.dx, area.dy, area.radius, 0.0, radians(area.angle / 2))
        else:
            shape = (area.dx, area.dy, area.length, area.width / 2, 0.0)
        look = style, progress, seed, lasting, *colour, opacity
        self.records.append(
            _RECORD.pack(area.x, area.y, *shape, squash, *look, self._followed.rows)
        )

    def upload(self) -> None:
        records = b"".join(self.records)
        self.count = len(records) // _RECORD.size
        if records:
            refill(self._buffer, records)
            self.records.clear()

    def render(self) -> None:
        if self.count:
            ctx = self._program.ctx
            ctx.enable(ctx.BLEND)
            ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
            self._quads.render(self._program, vertices=4, instances=self.count)


def style_of(look: Look) -> AreaStyle:
    """The style for a skill's look. One made of sprites, such as rain, gets a faint wash."""
    return AreaStyle.__members__.get(look.style.upper(), AreaStyle.WASH)
