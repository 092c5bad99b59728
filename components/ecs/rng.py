"""Random streams, built on PCG64's raw integers, which numpy promises never to change."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

import numpy as np

from components.ecs.table import Floats

_T = TypeVar("_T")

MOST_AHEAD = 2048


class Rng:
    def __init__(self, *key: int) -> None:
        self._bits = np.random.PCG64(key)
        self._ready: list[float] = []
        self._ahead: Floats = np.empty(0)
        self.drawn = 0

    def roll(self) -> float:
        """From 0 up to 1."""
        if not self._ready:
            self._ready = self.rolls(64).tolist()
        self.drawn += 1
        return self._ready.pop()

    def rolls(self, count: int) -> Floats:
        self.drawn += count
        if count > len(self._ahead):
            # Drawing costs much the same for few as for many, so a busy stream draws ahead.
            raw = self._bits.random_raw(count + min(self.drawn, MOST_AHEAD))
            self._ahead = np.concatenate((self._ahead, (raw >> np.uint64(11)) / float(2**53)))
        rolls, self._ahead = self._ahead[:count], self._ahead[count:]
        return rolls

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.roll()

    def pick(self, options: Sequence[_T]) -> _T:
        return options[int(self.roll() * len(options))]

    def weighted(self, weights: Mapping[_T, float]) -> _T:
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect_right(totals, self.roll() * totals[-1], hi=len(totals) - 1)]

    def sample(self, options: Sequence[_T], count: int) -> list[_T]:
        left = list(options)
        return [left.pop(int(self.roll() * len(left))) for _ in range(min(count, len(left)))]


class RngStreams:
    """A stream for each purpose and wave, so that a reroll never changes the monsters."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.reseed(0)

    def reseed(self, wave: int) -> None:
        self.draft = self.stream("draft", wave)
        self.combat = self.stream("combat", wave)
        self.loot = self.stream("loot", wave)
        self.shop = self.stream("shop", wave)
        self.gear = self.stream("gear", wave)

    def stream(self, purpose: str, number: int = 0) -> Rng:
        return Rng(self.seed, number, *purpose.encode())
