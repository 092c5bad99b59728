"""Plays the `fall` of killed monsters whose sprite has one."""

import numpy as np

from components.ecs.table import Floats, Ints, Mask
from components.units import TICKS_PER_SECOND
from data.sprite_clips import FALL, STATES
from game.ui.field.effects.particles import Particles
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.graphics.colours import UNTINTED

FADE_SECONDS = 0.5
_OVERLAP_SECONDS = 0.001
"""Each frame is a particle of its own, and rounding must not leave a gap between two."""


def play_falls(
    corpses: Particles, sprites: MonsterSprites, kind: Ints, x: Floats, y: Floats, facing: Ints
) -> Mask:
    """Returns which of the monsters have a fall. Its last frame stays a moment, and fades."""
    clips = sprites.state_clips[STATES.index(FALL), kind]
    for clip in set(clips.tolist()) - {0}:
        rows, ages = clips == clip, np.arange(sprites.clip_ticks[clip])
        bodies = sprites.clip_poses(np.full(len(ages), clip), ages)[0]
        starts = np.diff(bodies, prepend=-1).nonzero()[0].tolist()
        for start, end in zip(starts, [*starts[1:], len(ages)], strict=True):
            fading = FADE_SECONDS if end == len(ages) else _OVERLAP_SECONDS
            life = (end - start) / TICKS_PER_SECOND + fading
            corpses.emit(
                bodies[start], x[rows], y[rows], UNTINTED, life,
                delay=start / TICKS_PER_SECOND, size=(facing[rows], 1), fade=fading / life,
            )  # fmt: skip
    return np.asarray(clips > 0)
