"""Figures with their 95% confidence intervals, and tests of differences."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean, stdev, variance

import numpy as np

Z = 1.959964
SIGNIFICANCE_LEVEL = 0.05
"""A difference with a p-value above this is called noise."""
PairedSamples = tuple[Sequence[float], Sequence[float]]
"""Before and after, on the same seeds."""
_MAX_SIGN_FLIPS = 20_000
_MAX_SHUFFLES = 5000
_STUDENT_T_BY_FREEDOM = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


@dataclass(frozen=True)
class Estimate:
    """A value with its interval, from `n` samples. With too few, these are None."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0

    def above(self, threshold: float) -> bool:
        """Whether the whole interval is above the threshold."""
        return self.low is not None and self.low > threshold

    def below(self, threshold: float) -> bool:
        return self.high is not None and self.high < threshold


def share(happened: Iterable[object]) -> Estimate:
    """The share that are true, with Wilson's interval."""
    truths = [bool(one) for one in happened]
    return share_of(sum(truths), len(truths))


def share_of(count: int, n: int) -> Estimate:
    if not n:
        return Estimate()
    middle = (count + Z * Z / 2) / (n + Z * Z)
    half = Z * math.sqrt(count * (n - count) / n + Z * Z / 4) / (n + Z * Z)
    low, high = middle - half if count else 0.0, middle + half if count < n else 1.0
    return Estimate(count / n, low, high, n)


def mean(samples: Iterable[float], signed: bool = False) -> Estimate:
    """With Student's interval, which stops at zero unless the measure is signed."""
    values = list(samples)
    if len(values) < 2:
        return Estimate(float(values[0]), n=1) if values else Estimate()
    middle, half = fmean(values), _half_width(values)
    low = middle - half if signed or middle < 0 else max(0.0, middle - half)
    return Estimate(middle, low, middle + half, len(values))


def bounded_mean(samples: Iterable[float], least: float = 0, most: float = 1) -> Estimate:
    """The mean of a measure that cannot leave a range, such as a share. Nor can its interval."""
    found = mean(samples, signed=True)
    if found.low is None or found.high is None:
        return found
    return replace(found, low=max(least, found.low), high=min(most, found.high))


def median(samples: Iterable[float]) -> Estimate:
    """With the interval of order statistics, which needs six samples."""
    values = sorted(samples)
    if (n := len(values)) < 6:
        return Estimate(float(np.median(values)), n=n) if values else Estimate()
    rank = max(0, round(n / 2 - Z * math.sqrt(n) / 2) - 1)
    return Estimate(float(np.median(values)), values[rank], values[-1 - rank], n)


def relative_gain(*measures: PairedSamples) -> Estimate:
    """By what share the mean rose between paired samples, with the delta method's interval. Of
    several measures, it is the rise in the product of their means."""
    n = len(measures[0][0])
    means = [(fmean(before), fmean(after)) for before, after in measures] if n else []
    if not means or not all(before for before, _ in means):
        return Estimate(n=n)
    ratios = [after / before for before, after in means]
    influences = np.zeros(n)
    for index, (before, after) in enumerate(measures):
        others = math.prod(ratios[:index] + ratios[index + 1 :])
        influences += (
            (np.array(after) - ratios[index] * np.array(before)) / means[index][0] * others
        )
    rise = math.prod(ratios) - 1
    if n < 2:
        return Estimate(rise, n=n)
    half = _half_width(influences.tolist())
    return Estimate(rise, max(-1.0, rise - half), rise + half, n)


def sign_flip_p_value(differences: Sequence[float]) -> float:
    """How often paired differences would sum as far from zero if their signs were coin tosses."""
    values = np.array([one for one in differences if one], float)
    if exact := 2 ** len(values) <= _MAX_SIGN_FLIPS:
        flips = (np.arange(2 ** len(values))[:, None] >> np.arange(len(values))) & 1
        sums = (flips * 2 - 1) @ values
    else:
        coins, sums = np.random.default_rng(0), np.zeros(_MAX_SIGN_FLIPS)
        for value in values:
            sums += (coins.integers(0, 2, _MAX_SIGN_FLIPS) * 2 - 1) * value
    as_far = int((np.abs(sums) >= abs(values.sum()) * (1 - 1e-9)).sum())
    return as_far / len(sums) if exact else (as_far + 1) / (len(sums) + 1)


def difference_of_means(
    a: Sequence[float], b: Sequence[float], most: float | None = None
) -> Estimate:
    """b's mean less a's, for unpaired samples, with Welch's interval. That stays within ±`most`."""
    difference, n = fmean(b) - fmean(a), len(a) + len(b)
    if min(len(a), len(b)) < 2:
        return Estimate(difference, n=n)
    errors = [(variance(side) / len(side), len(side) - 1) for side in (a, b)]
    if not (total := sum(error for error, _ in errors)):
        return Estimate(difference, difference, difference, n)
    freedom = 1 / sum((error / total) ** 2 / own for error, own in errors)
    half, bound = _student_t(max(1, int(freedom + 1e-9))) * math.sqrt(total), most or math.inf
    return Estimate(difference, max(-bound, difference - half), min(bound, difference + half), n)


def permutation_p_value(a: Sequence[float], b: Sequence[float]) -> float:
    """How often two groups' means would lie as far apart if their members were dealt at random."""
    values = np.array([*a, *b], float)
    values -= values.mean()
    if exact := math.comb(len(values), len(a)) <= _MAX_SHUFFLES:
        sums = values[np.array([*combinations(range(len(values)), len(a))])].sum(axis=1)
    else:
        deal = np.random.default_rng(0).permutation
        sums = np.array([deal(values)[: len(a)].sum() for _ in range(_MAX_SHUFFLES)])
    rounding = 1e-9 * np.abs(values).sum()
    as_far = int((np.abs(sums) >= abs(values[: len(a)].sum()) - rounding).sum())
    return as_far / len(sums) if exact else (as_far + 1) / (len(sums) + 1)


def holm_corrected(p_values: Sequence[float]) -> list[float]:
    """Holm's correction: of many measures, one would often differ by luck alone."""
    result, worst = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        result[index] = worst = max(worst, min(1.0, p_values[index] * (len(p_values) - rank)))
    return result


def _half_width(values: Sequence[float]) -> float:
    return _student_t(len(values) - 1) * stdev(values) / math.sqrt(len(values))


def _student_t(freedom: int) -> float:
    return (
        _STUDENT_T_BY_FREEDOM.get(freedom)
        or Z + 2.372 / freedom + 2.823 / freedom**2 + 3.0 / freedom**3
    )
