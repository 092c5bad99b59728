"""The copies of sprites that looks have in play. Each is a column of one array, and its place is
worked out from its age, so all of them are drawn in a few numpy calls."""

from math import radians

import numpy as np
from numpy.typing import NDArray

from data.schema.presentation.art import LARGEST_SIDE
from data.schema.presentation.look import LookLayer
from game.ui.field.effects.look_layout import Outline, lay_out
from game.ui.field.graphics.colours import FloatOrArray
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers

MOST_COPIES = 900
MOST_OPAQUE_AREA = 30_000
"""Once the copies in the air cover more square units than this, they all thin out."""
FAINTEST = 0.35
FALL_X, FALL_Y, RISE, TOSS_HEIGHT = -22, 70, 18, 14
USUAL_FADE = 0.3
_AIR_DEPTH = -390

# Where a copy's area is, and when it began. A pattern has these at zero, but for its delays.
_X, _Y, _HEADING, _AGE, _CLOCK = range(5)
# Its path: first in the area's own axes, which turn with it, and then on the screen.
_FROM_X, _FROM_Y, _BY_X, _BY_Y, _ORBIT, _EASING, _SKY_X, _SKY_Y, _CLIMB, _HOP, _LIFT = range(5, 16)
# How it is drawn.
_ANGLE, _TURNS, _SPIN, _SCALE_X, _SCALE_Y, _GROWTH, _HALF_HEIGHT = range(16, 23)
_LIFE, _FADE, _OPACITY, _GROUND, _FIRST_FRAME, _FRAMES, _FPS, _COVER = range(23, 31)
_ROWS = 31

Copies = NDArray[np.float32]


class LookSprites:
    def __init__(self, layers: RenderLayers) -> None:
        self._layers = layers
        self._rng = np.random.default_rng(0)
        self._live: Copies = np.zeros((_ROWS, 0), np.float32)
        self._new: list[Copies] = []
        self._new_count = 0
        self._held: list[tuple[Copies, tuple[float, ...]]] = []
        self._textures = np.zeros(0, np.float32)
        self._first_frames: dict[tuple[int, ...], int] = {}

    @property
    def count(self) -> int:
        return int(self._live.shape[1]) + self._new_count

    def pattern(self, layer: LookLayer, outline: Outline, seed: int) -> Copies:
        """The layer's copies for one area, ready to `play` or `hold` anywhere."""
        x, y, order = lay_out(layer, outline, np.random.default_rng(seed))
        copies = np.zeros((_ROWS, len(x)), np.float32)
        copies[_FROM_X], copies[_FROM_Y] = x, y
        copies[_AGE] = -layer.delay - order * layer.stagger
        copies[_LIFE], copies[_OPACITY], copies[_GROUND] = (
            layer.seconds,
            layer.opacity,
            layer.ground,
        )
        is_steady = layer.on in ("lasting", "windup") and layer.motion == "still"
        fade = USUAL_FADE * (not is_steady) if layer.fade is None else layer.fade
        copies[_FADE] = max(fade, 0.001)
        _set_motion(copies, layer)
        self._set_facing(copies, layer, outline)
        self._set_sprite(copies, layer, outline)
        # What stands lower on the screen is nearer, and so is drawn later.
        return copies[:, np.argsort(-y, kind="stable")]

    def play(
        self, pattern: Copies, x: FloatOrArray, y: FloatOrArray, heading: FloatOrArray = 0.0
    ) -> None:
        """Plays it once at a point, or at each of many. `heading` is in radians."""
        points = len(x) if isinstance(x, np.ndarray) else 1
        copies = pattern.repeat(points, axis=1).reshape(_ROWS, -1, points)
        copies[_X], copies[_Y], copies[_HEADING] = x, y, heading
        self._new.append(copies.reshape(_ROWS, -1))
        self._new_count += self._new[-1].shape[1]

    def hold(
        self, pattern: Copies, x: float, y: float, heading: float, age: float, opacity: float
    ) -> None:
        """Shows it in the next frame only, as if it had been repeating for `age` seconds."""
        self._held.append((pattern, (x, y, heading, age, opacity)))

    def update(self, seconds: float) -> None:
        if self._live.size:
            self._live[_AGE] += seconds
            self._live = self._live.compress(self._live[_AGE] < self._live[_LIFE], axis=1)
        self._take_in_new()

    def draw(self) -> None:
        self._take_in_new()
        if not (live := self._with_held()).size:
            return
        begun = live[_AGE] >= 0
        fraction, clock = live[_AGE] / live[_LIFE], live[_AGE] + live[_CLOCK]
        arch = fraction * (1 - fraction)
        gone, heading = fraction + live[_EASING] * arch, live[_HEADING] + live[_ORBIT] * clock
        along, across = live[_FROM_X] + live[_BY_X] * gone, live[_FROM_Y] + live[_BY_Y] * gone
        cosine, sine, size = np.cos(heading), np.sin(heading), 1 + live[_GROWTH] * (fraction + arch)
        x = live[_X] + along * cosine - across * sine + live[_SKY_X] * (1 - fraction)
        y = live[_Y] + along * sine + across * cosine + live[_SKY_Y] * (1 - fraction)
        y += (
            live[_LIFT]
            + live[_CLIMB] * fraction
            + 4 * live[_HOP] * arch
            + live[_HALF_HEIGHT] * size
        )
        angle = live[_ANGLE] + np.degrees(heading) * live[_TURNS] + live[_SPIN] * clock
        frame = (live[_AGE] * live[_FPS]).astype(np.int32) % live[_FRAMES].astype(np.int32)
        opacity = live[_OPACITY] * np.minimum(1, (1 - fraction) / live[_FADE]) * begun
        covered = float((live[_COVER] * opacity).sum())
        opacity *= max(FAINTEST, min(1, MOST_OPAQUE_AREA / (covered + 1)))
        opacity *= self._layers.options.effect_opacity
        texture = self._textures.take(frame + live[_FIRST_FRAME].astype(np.intp))
        drawn = np.array(
            (texture, x, y, opacity, live[_SCALE_X] * size, live[_SCALE_Y] * size, angle)
        )
        on_ground = live[_GROUND] > 0
        for layer, rows, depth in (
            (self._layers.bodies, begun & on_ground, GROUND_DEPTH - 2),
            (self._layers.air, begun & ~on_ground, _AIR_DEPTH),
        ):
            texture, x, y, opacity, scale_x, scale_y, angle = drawn.compress(rows, axis=1)
            tint = opacity, opacity, opacity, opacity
            layer.add(texture, x, y, tint, scale_x, scale_y, angle, depth)

    def _with_held(self) -> Copies:
        """Returns the live copies, followed by those that are held for this frame."""
        if not self._held:
            return self._live
        patterns, places = zip(*self._held, strict=True)
        self._held = []
        copies = np.concatenate((self._live, *patterns), axis=1)
        held = copies[:, self._live.shape[1] :]
        counts = [pattern.shape[1] for pattern in patterns]
        placed = np.array(places, np.float32).T.repeat(counts, axis=1)
        held[_X : _HEADING + 1], age, opacity = placed[:3], placed[3], placed[4]
        since = held[_AGE] + age
        held[_AGE] = np.where(since < 0, since, since % held[_LIFE])
        held[_CLOCK] = age - held[_AGE]
        held[_OPACITY] *= opacity
        return copies

    def _take_in_new(self) -> None:
        if self._new:
            self._live = np.concatenate((self._live, *self._new), axis=1)[:, -MOST_COPIES:]
            self._new, self._new_count = [], 0

    def _set_facing(self, copies: Copies, layer: LookLayer, outline: Outline) -> None:
        x, y = copies[_FROM_X] + copies[_BY_X], copies[_FROM_Y] + copies[_BY_Y]
        if layer.motion == "in":
            x, y = copies[_FROM_X], copies[_FROM_Y]
        outward = np.degrees(np.arctan2(y, x))
        copies[_SPIN], copies[_TURNS] = layer.spin, layer.facing in ("outward", "ahead")
        if layer.facing == "random":
            copies[_ANGLE] = self._rng.uniform(0, 360, len(x))
        elif layer.facing == "outward":
            copies[_ANGLE] = np.sign(y) * 90 if outline.width else outward
        elif layer.facing == "ahead" and layer.motion in ("fall", "rise"):
            falling = np.degrees(np.arctan2(-FALL_Y, -FALL_X))
            copies[_ANGLE], copies[_TURNS] = falling if layer.motion == "fall" else 90, False
        elif layer.facing == "ahead":
            aside = np.sign(layer.orbit) * 90 or 180 * (layer.motion == "in")
            copies[_ANGLE] = outward * (not outline.width) + aside

    def _set_sprite(self, copies: Copies, layer: LookLayer, outline: Outline) -> None:
        atlas = self._layers.atlas
        colour = self._layers.palette[layer.colour] if layer.colour else None
        width, height = atlas.sheet.size(atlas.painted(layer.sprite, colour)[0])
        scale_x = scale_y = layer.scale
        if layer.fit and outline.width:
            scale_x, scale_y = scale_x * outline.length / width, scale_y * outline.width / height
        elif layer.fit:
            scale_x = scale_y = layer.scale * outline.length * 2 * layer.reach / width
        # A much enlarged sprite would have far coarser pixels than the rest of the field.
        largest = min(scale_x, scale_y) * max(1, layer.grow)
        doublings = sum(
            largest >= factor * 0.9 and max(width, height) * factor <= LARGEST_SIDE
            for factor in (2, 4)
        )
        frames = atlas.painted(layer.sprite, colour, doublings)
        if frames not in self._first_frames:
            self._first_frames[frames] = len(self._textures)
            self._textures = np.append(self._textures, np.array(frames, np.float32))
        copies[_FIRST_FRAME], copies[_FRAMES] = self._first_frames[frames], len(frames)
        copies[_FPS] = layer.fps or len(frames) / layer.seconds * 0.999
        copies[_SCALE_X], copies[_SCALE_Y] = scale_x / 2**doublings, scale_y / 2**doublings
        copies[_GROWTH] = layer.grow - 1
        copies[_HALF_HEIGHT] = (layer.facing == "standing") * (height / 2 - 1) * scale_y
        # About half of a sprite is clear, and most of one that is stretched.
        solid_share = 0 if layer.ground else 0.25 if layer.fit else 0.5
        copies[_COVER] = width * scale_x * height * scale_y * solid_share


def _set_motion(copies: Copies, layer: LookLayer) -> None:
    place, travel = copies[_FROM_X : _FROM_Y + 1], copies[_BY_X : _BY_Y + 1]
    copies[_ORBIT], copies[_LIFT] = radians(layer.orbit), layer.lift
    if layer.motion in ("out", "toss"):
        travel[:], place[:] = place, 0
        copies[_EASING] = 1 if layer.motion == "out" else 0.4
        copies[_HOP] = TOSS_HEIGHT * (layer.motion == "toss")
    elif layer.motion == "in":
        travel[:], copies[_EASING] = -place, -0.6
    elif layer.motion == "fall":
        copies[_SKY_X], copies[_SKY_Y] = FALL_X, FALL_Y
    elif layer.motion == "rise":
        copies[_CLIMB] = RISE
