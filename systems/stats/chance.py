"""Pseudo-random chances: the nth try since the last success has chance n × C."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from components.ecs.rng import RngStreams
from components.ecs.table import Floats, Mask
from components.ecs.world import resource
from components.hero import Hero
from components.stats import TriggerState

PLAIN_BELOW = 0.01
"""Smaller chances get a plain roll, since C is slow to solve for them."""
FEW_TRIES = 32
"""Up to here, a Python loop costs less than numpy's calls."""


def successes(hero: Hero, name: str, chance: Floats | float, count: int) -> Mask:
    """Rolls `count` tries in order, at one chance or at one each."""
    rolls = resource(RngStreams).combat.rolls(count)
    if isinstance(chance, np.ndarray):
        won, paced = rolls < chance, (chance >= PLAIN_BELOW) & (chance < 1)
        rates, which = np.unique(np.rint(chance[paced] * 1000), return_inverse=True)
        steps = np.array([step_for(int(rate)) for rate in rates.tolist()])
        won[paced] = _roll_in_order(hero, name, rolls[paced] / steps[which])
        return won
    if PLAIN_BELOW <= chance < 1:
        return _roll_in_order(hero, name, rolls / step_for(round(chance * 1000)))
    return rolls < chance


def _roll_in_order(hero: Hero, name: str, needed: Floats) -> Mask:
    """A try wins if more than `needed` have passed since the last success. Each success moves the
    odds of all that follow, so they must be found one after another."""
    misses, count = hero.get(TriggerState).misses, len(needed)
    last, winners = -1 - misses.get(name, 0), []
    tries: Iterable[tuple[int, float]]
    if count <= FEW_TRIES:
        tries = [(index, index - one) for index, one in enumerate(needed.tolist())]
    else:
        marks = np.arange(float(count)) - needed
        # A try whose mark is below an earlier one's can never win.
        hopeful = (marks >= np.maximum.accumulate(marks)).nonzero()[0]
        tries = zip(hopeful.tolist(), marks[hopeful].tolist(), strict=True)
    for index, mark in tries:
        if mark > last:
            winners.append(last := index)
    misses[name] = count - 1 - last
    won = np.zeros(count, np.bool_)
    if winners:
        won[winners] = True
    return won


def succeeds(hero: Hero, name: str, chance: float) -> bool:
    return chance > 0 and bool(successes(hero, name, chance, 1)[0])


@cache
def step_for(per_mille: int) -> float:
    """The C that gives this rate in the long run."""
    rate = per_mille / 1000
    low, high = 0.0, rate
    for _ in range(32):
        step = (low + high) / 2
        low, high = (step, high) if _rate(step) < rate else (low, step)
    return high


def _rate(step: float) -> float:
    mean_tries, still_missing, tries = 0.0, 1.0, 0
    while still_missing > 1e-9:
        tries += 1
        mean_tries += still_missing
        still_missing *= 1 - tries * step
    return 1 / mean_tries
