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
"""How much of the voices and of the headroom may be taken, for a sound of each priority."""
_LEAST_GAIN_BY_PRIORITY = (0.3, 0.25, 0.15, 0.1)
"""A sound that would have to be turned down further is left out."""
_BLOCK = RATE // 50
"""The device starts a sound up to about a block late, so each books its neighbours too."""
_HALF_FIELD = 320
_WIDEST_PAN = 0.7
_CLIMB_PAUSE = 1.0
_CLIMB_LOOP_STEPS = 4
_FATIGUE_PER_PLAY = 0.035
_RECOVERY_SECONDS = 2.0


@dataclass
class _History:
    last: float = -math.inf
    streak: int = 0
    wear: float = 0.0
    """About how many times it played in the last `_RECOVERY` seconds."""


class Mixer:
    """The device adds voices up with no limiter. So each voice books its peaks ahead, and a new one
    is turned down to fit in what is left: the sum never passes `EFFECTS_PEAK`."""

    def __init__(self) -> None:
        self._histories: dict[str, _History] = {}
        self._ends: list[float] = []
        self._booked = np.zeros(0, np.float32)
        self._first_block = 0
        self._dice = Random(0)

    def resting(self, name: str, recipe: SoundDef, now: float) -> bool:
        return name in self._histories and now - self._histories[name].last < recipe.gap

    def voice(
        self, name: str, recipe: SoundDef, samples: Samples, x: float, now: float, volume: float = 1
    ) -> Pcm | None:
        """What to play now, if anything."""
        if self.resting(name, recipe, now) or not recipe.volume:
            return None
        history = self._histories.setdefault(name, _History())
        pause = now - history.last
        self._ends = [end for end in self._ends if end > now]
        if len(self._ends) >= MOST_EFFECTS * _BUDGET_BY_PRIORITY[recipe.priority]:
            return None
        streak = history.streak + 1 if pause < _CLIMB_PAUSE else 0
        wear = history.wear * math.exp(-pause / _RECOVERY_SECONDS)
        gain = (
            _FULL_VOLUME
            * recipe.volume
            / (1 + _FATIGUE_PER_PLAY * wear if recipe.priority < 2 else 1)
        )
        semitones = _climb_semitones(recipe.climb, streak) + self._dice.uniform(
            -recipe.vary, recipe.vary
        )
        samples = repitch(samples, semitones)
        fit = self._book(_block_peaks(samples) * gain, recipe.priority, now)
        if not fit:
            return None
        self._histories[name] = _History(now, streak, wear + 1)
        self._ends.append(now + len(samples) / RATE)
        pan = _WIDEST_PAN * max(-1, min(1, x / _HALF_FIELD))
        pcm = np.empty((len(samples), 2), np.int16)
        for side, level in enumerate((1 - pan, 1 + pan)):
            pcm[:, side] = samples * (min(level, 1) * gain * fit * volume * 32767)
        return pcm

    def _book(self, peaks: Samples, priority: int, now: float) -> float:
        """The share of these peaks that was booked: 0 if too little of them fits."""
        block = int(now * RATE) // _BLOCK
        ahead = self._booked[block - self._first_block :]
        booked = np.zeros(max(len(ahead), len(peaks)), np.float32)
        booked[: len(ahead)] = ahead
        room = EFFECTS_PEAK * _BUDGET_BY_PRIORITY[priority] - booked[: len(peaks)]
        fit = min(1.0, float((room / np.maximum(peaks, 1e-9)).min()))
        if fit < _LEAST_GAIN_BY_PRIORITY[priority]:
            return 0
        booked[: len(peaks)] += peaks * fit
        self._booked, self._first_block = booked, block
        return fit


def _climb_semitones(scale: tuple[int, ...], streak: int) -> int:
    if streak < len(scale):
        return scale[streak]
    top = scale[-_CLIMB_LOOP_STEPS:] or (0,)
    return top[(streak - len(scale)) % len(top)]


def _block_peaks(samples: Samples) -> Samples:
    """The most that it can reach in each block from now, wherever in the first two it starts."""
    blocks = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), _BLOCK))
    peaks = np.zeros(len(blocks) + 2, np.float32)
    for late in range(3):
        window = peaks[late : late + len(blocks)]
        np.maximum(window, blocks, out=window)
    return peaks
