"""Pseudo-random chances: the nth try since the last success has chance n × C."""

from collections.abc import Iterable
from functools import cache

from components.dice import Dice
from components.hero import Tries
from components.world import only

PLAIN_BELOW = 0.01
"""C is slow to solve for long odds, whose droughts nobody counts."""


def successes(name: str, chances: Iterable[float]) -> list[bool]:
    """Rolls in order. This must stay a loop: each roll depends on the one before."""
    tries, roll = only(Tries), only(Dice).combat.roll
    misses = tries.misses.get(name, 0)
    results = []
    for chance in chances:
        if chance >= 1 or chance <= 0:
            won = chance >= 1
        elif chance < PLAIN_BELOW:
            won = roll() < chance
        else:
            won = roll() < (misses + 1) * step_for(round(chance * 1000))
            misses = 0 if won else misses + 1
        results.append(won)
    tries.misses[name] = misses
    return results


def succeeds(name: str, chance: float) -> bool:
    return chance > 0 and successes(name, (chance,))[0]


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
