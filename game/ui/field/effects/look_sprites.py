"""The copies of sprites that looks have in play. Each is a column of one array, and its place is
worked out from its age, so all of them are drawn in a few numpy calls."""

from math import degrees, radians

import numpy as np
from numpy.typing import NDArray

from data.schema.presentation.art import LARGEST_SIDE
from data.schema.presentation.look import LookLayer
from game.ui.field.effects.look_layout import Outline, lay_out
from game.ui.field.effects.particles import SWEEP_SECONDS
from game.ui.field.graphics.colours import FloatOrArray
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.kit.redraw_timer import Turn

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
_LIFE, _FADE, _OPACITY, _DEPTH, _FIRST_FRAME, _FRAMES, _FPS, _COVER = range(23, 31)
_ROWS = 31
_PLACE, _FROM, _BY, _SKY, _SCALE = (slice(x, x + 2) for x in (_X, _FROM_X, _BY_X, _SKY_X, _SCALE_X))

Copies = NDArray[np.float32]


class LookSprites:
    def __init__(self, layers: RenderLayers) -> None:
        self._layers = layers
        self._rng = np.random.default_rng(0)
        self._live: Copies = np.zeros((_ROWS, 0), np.float32)
        self._new: list[Copies] = []
        self._new_count, self._since_sweep = 0, 0.0
        self._undrawn_updates = Turn.LOOKS.period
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
        copies[_LIFE], copies[_OPACITY] = layer.seconds, layer.opacity
        in_the_air = _AIR_DEPTH + self._layers.air.depth - self._layers.bodies.depth
        copies[_DEPTH] = GROUND_DEPTH - 2 if layer.ground else in_the_air
        is_steady = layer.on in ("lasting", "windup") and layer.motion == "still"
        fade = USUAL_FADE * (not is_steady) if layer.fade is None else layer.fade
        copies[_FADE] = max(fade, 0.001)
        _set_motion(copies, layer)
        self._set_facing(copies, layer, outline)
        copies[_TURNS] *= degrees(1)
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
        if not self.count:
            return
        self._live[_AGE] += seconds
        self._since_sweep += seconds
        if self._since_sweep >= SWEEP_SECONDS:
            self._live = self._live.compress(self._live[_AGE] < self._live[_LIFE], axis=1)
            self._since_sweep = 0.0
        # A frame takes in the new copies, unless the run is being played with none drawn.
        self._undrawn_updates += 1
        if self._undrawn_updates > Turn.LOOKS.period:
            self._gather()

    def draw(self) -> None:
        self._undrawn_updates = 0
        if not (live := self._gather()).size:
            return
        age, life = live[_AGE], live[_LIFE]
        fraction, clock = age / life, age + live[_CLOCK]
        left = 1 - fraction
        arch = fraction * left
        along = live[_FROM] + live[_BY] * (fraction + live[_EASING] * arch)
        heading, size = live[_HEADING] + live[_ORBIT] * clock, live[_GROWTH] * (fraction + arch) + 1
        x, y = live[_PLACE] + along * np.cos(heading) + live[_SKY] * left
        turned_x, turned_y = along * np.sin(heading)
        x -= turned_y
        y += turned_x + live[_CLIMB] * fraction + live[_HOP] * arch + live[_HALF_HEIGHT] * size
        y += live[_LIFT]
        angle = live[_ANGLE] + heading * live[_TURNS] + live[_SPIN] * clock
        frame = (age * live[_FPS]).astype(np.int32) % live[_FRAMES].astype(np.int32)
        texture = self._textures.take(frame + live[_FIRST_FRAME].astype(np.intp))
        # A copy that has not begun, or is over, is drawn with no opacity.
        opacity = np.minimum(left / live[_FADE], age >= 0) * live[_OPACITY] * (left > 0)
        thinning = max(FAINTEST, min(1, MOST_OPAQUE_AREA / (float(live[_COVER] @ opacity) + 1)))
        opacity *= thinning * self._layers.options.effect_opacity
        tint, (scale_x, scale_y) = (opacity, opacity, opacity, opacity), live[_SCALE] * size
        self._layers.bodies.add(texture, x, y, tint, scale_x, scale_y, angle, live[_DEPTH])

    def _gather(self) -> Copies:
        """Takes in the new copies. Returns the live ones, and then those held for this frame."""
        if not (self._new or self._held):
            return self._live
        patterns, count = [pattern for pattern, _ in self._held], self.count
        copies = np.concatenate((self._live, *self._new, *patterns), axis=1)
        first = max(0, count - MOST_COPIES)
        if patterns:
            places = np.array([place for _, place in self._held], np.float32).T
            _place_held(
                copies[:, count:], places.repeat([one.shape[1] for one in patterns], axis=1)
            )
        self._live, self._new, self._new_count, self._held = copies[:, first:count], [], 0, []
        return copies[:, first:]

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


def _place_held(held: Copies, places: Copies) -> None:
    """`places` has rows of x, y, heading, age and opacity."""
    held[_X : _HEADING + 1], age = places[:3], places[3]
    since = held[_AGE] + age
    held[_AGE] = since - np.floor(np.maximum(since, 0) / held[_LIFE]) * held[_LIFE]
    held[_CLOCK] = age - held[_AGE]
    held[_OPACITY] *= places[4]


def _set_motion(copies: Copies, layer: LookLayer) -> None:
    place, travel = copies[_FROM], copies[_BY]
    copies[_ORBIT], copies[_LIFT] = radians(layer.orbit), layer.lift
    if layer.motion in ("out", "toss"):
        travel[:], place[:] = place, 0
        copies[_EASING] = 1 if layer.motion == "out" else 0.4
        copies[_HOP] = 4 * TOSS_HEIGHT * (layer.motion == "toss")
    elif layer.motion == "in":
        travel[:], copies[_EASING] = -place, -0.6
    elif layer.motion == "fall":
        copies[_SKY_X], copies[_SKY_Y] = FALL_X, FALL_Y
    elif layer.motion == "rise":
        copies[_CLIMB] = RISE
