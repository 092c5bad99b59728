"""Decides whether an effect plays, and at what pitch, place and loudness."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from data.schema.presentation.sound import SoundDef
from game.ui.audio.sequencer import MUSIC_PEAK
from game.ui.audio.synth import RATE, Pcm, Samples, repitch

MOST_EFFECTS = 24
EFFECTS_PEAK = 0.98 - MUSIC_PEAK

_FULL_VOLUME = 0.6
_BUDGET_BY_PRIORITY = (0.55, 0.7, 0.85, 1.0)
"""The fraction of `MOST_EFFECTS` and of the headroom that a sound of each priority may fill."""
_LEAST_GAIN_BY_PRIORITY = (0.3, 0.25, 0.15, 0.1)
"""A sound that would have to be turned down further is left out."""
_BLOCK = RATE // 50
"""Headroom is reserved in blocks of this many samples. A sound may start about a block late."""
_HALF_FIELD = 320
_WIDEST_PAN = 0.7
_CLIMB_PAUSE = 1.0
_CLIMB_LOOP_STEPS = 4
_PITCH_STEPS = 4
"""A sound that varies takes one of this many pitches on each side of its own."""
_MOST_PITCHED = 384
_FATIGUE_PER_PLAY = 0.035
_RECOVERY_SECONDS = 2.0
_RETRY_SECONDS = 0.06
"""A minor sound that found no headroom is not tried again for this long."""


@dataclass
class _History:
    last: float = -math.inf
    streak: int = 0
    fatigue: float = 0.0
    """About how many times it played in the last `_RECOVERY_SECONDS`. More makes it quieter."""
    retry_at: float = -math.inf


class Mixer:
    """The device adds voices up with no limiter. So each effect reserves headroom for its peaks,
    and a new one is turned down to fit what is left: the sum never passes `EFFECTS_PEAK`."""

    def __init__(self) -> None:
        self._histories: dict[str, _History] = {}
        self._ends: list[float] = []
        self._reserved = np.zeros(0, np.float32)
        self._first_block = 0
        self._pitched: dict[tuple[str, float], tuple[Samples, Samples]] = {}
        self._rng = Random(0)

    def cooling_down(self, name: str, definition: SoundDef, now: float) -> bool:
        """Whether the sound played less than its `gap` ago."""
        return name in self._histories and now - self._histories[name].last < definition.gap

    def prepare(
        self,
        name: str,
        definition: SoundDef,
        samples: Samples,
        x: float,
        now: float,
        volume: float = 1,
    ) -> Pcm | None:
        """The samples pitched, panned and scaled, or None if the sound should not play now."""
        if self.cooling_down(name, definition, now) or not definition.volume:
            return None
        history = self._histories.setdefault(name, _History())
        if now < history.retry_at:
            return None
        pause = now - history.last
        self._ends = [end for end in self._ends if end > now]
        if len(self._ends) >= MOST_EFFECTS * _BUDGET_BY_PRIORITY[definition.priority]:
            return None
        streak = history.streak + 1 if pause < _CLIMB_PAUSE else 0
        fatigue = history.fatigue * math.exp(-pause / _RECOVERY_SECONDS)
        damping = 1 + _FATIGUE_PER_PLAY * fatigue if definition.priority < 2 else 1
        gain = _FULL_VOLUME * definition.volume / damping
        stray = definition.vary * self._rng.randint(-_PITCH_STEPS, _PITCH_STEPS) / _PITCH_STEPS
        samples, peaks = self._pitch(
            name, samples, _climb_semitones(definition.climb, streak) + stray
        )
        scale = self._reserve_headroom(peaks * gain, definition.priority, now)
        if not scale:
            history.retry_at = now + _RETRY_SECONDS * (definition.priority < 2)
            return None
        self._histories[name] = _History(now, streak, fatigue + 1)
        self._ends.append(now + len(samples) / RATE)
        pan = _WIDEST_PAN * max(-1, min(1, x / _HALF_FIELD))
        pcm = np.empty((len(samples), 2), np.int16)
        for side, level in enumerate((1 - pan, 1 + pan)):
            pcm[:, side] = samples * (min(level, 1) * gain * scale * volume * 32767)
        return pcm

    def _pitch(self, name: str, samples: Samples, semitones: float) -> tuple[Samples, Samples]:
        """Returns the samples at another pitch, and their peaks. The latest are kept."""
        if (found := self._pitched.pop((name, semitones), None)) is None:
            pitched = repitch(samples, semitones)
            found = pitched, _block_peaks(pitched)
            if len(self._pitched) >= _MOST_PITCHED:
                del self._pitched[next(iter(self._pitched))]
        self._pitched[name, semitones] = found
        return found

    def _reserve_headroom(self, peaks: Samples, priority: int, now: float) -> float:
        """Returns the factor by which the peaks had to be scaled, or 0 if too little fits."""
        block = int(now * RATE) // _BLOCK
        ahead = self._reserved[block - self._first_block :]
        reserved = np.zeros(max(len(ahead), len(peaks)), np.float32)
        reserved[: len(ahead)] = ahead
        room = EFFECTS_PEAK * _BUDGET_BY_PRIORITY[priority] - reserved[: len(peaks)]
        scale = min(1.0, float((room / np.maximum(peaks, 1e-9)).min()))
        if scale < _LEAST_GAIN_BY_PRIORITY[priority]:
            return 0
        reserved[: len(peaks)] += peaks * scale
        self._reserved, self._first_block = reserved, block
        return scale


def _climb_semitones(scale: tuple[int, ...], streak: int) -> int:
    """The step of the scale for this many plays in a row. Past its end, the last few repeat."""
    if streak < len(scale):
        return scale[streak]
    top = scale[-_CLIMB_LOOP_STEPS:] or (0,)
    return top[(streak - len(scale)) % len(top)]


def _block_peaks(samples: Samples) -> Samples:
    """The highest level in each block from now, for a sound that starts up to two blocks late."""
    blocks = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), _BLOCK))
    peaks = np.zeros(len(blocks) + 2, np.float32)
    for late in range(3):
        window = peaks[late : late + len(blocks)]
        np.maximum(window, blocks, out=window)
    return peaks
