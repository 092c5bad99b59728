"""Which frame of an animation is shown at each tick."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from components.units import TICKS_PER_SECOND
from data.schema.presentation.art import SpriteDef
from data.sprite_clips import Clip, clips


class Timeline(NamedTuple):
    frames: list[int]
    """The index of the frame for each tick of one pass."""
    loops: bool

    @classmethod
    def of(cls, clip: Clip) -> "Timeline":
        ends = np.round(np.array(list(accumulate(clip.seconds))) * TICKS_PER_SECOND)
        frames = ends.clip(1).searchsorted(np.arange(max(1, ends[-1])), "right")
        return cls(frames.tolist(), clip.loops)

    @property
    def ticks(self) -> int:
        return len(self.frames)

    def frame(self, age: int) -> int:
        return self.frames[age % self.ticks if self.loops else min(age, self.ticks - 1)]


def timelines(sprite: SpriteDef) -> dict[str, Timeline]:
    """By the name of the clip. A walk that states no speed has none."""
    found = clips(sprite).items() if sprite.is_animated else ()
    return {name: Timeline.of(clip) for name, clip in found if clip.seconds}
