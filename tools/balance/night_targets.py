"""Reads the targets of `balance night`, and says whether a figure meets one."""

from math import inf
from pathlib import Path

import tomli
from pydantic import BaseModel, ConfigDict

from tools.balance.estimates import Estimate


class Band(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    least: float = -inf
    most: float = inf

    def __contains__(self, value: float) -> bool:
        return self.least <= value <= self.most

    def admits(self, estimate: Estimate, is_rate: bool) -> bool | None:
        """A rate misses only if its whole interval is outside. With no data it returns None."""
        if estimate.value is None:
            return None
        if is_rate:
            return not (estimate.below(self.least) or estimate.above(self.most))
        return estimate.value in self


class NightTargets(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    bot: str
    difficulty: str
    nearly_empty_below: int
    healthy_from: float
    halved_within: float
    warning_seconds: float
    boss_seconds: Band
    second_act: Band
    easy_waves: Band
    tight_waves: Band
    mown_waves: Band
    hobbled: list[str]
    hobbled_share: float
    anchored_clears: Band
    acts_won: dict[int, Band]
    clears: dict[str, dict[str, Band]]
    waves: dict[str, dict[int, Band]]
    runs: dict[str, Band]

    def for_wave(self, figure: str, wave: int) -> Band | None:
        bands = self.waves.get(figure, {})
        return bands.get(max((first for first in bands if first <= wave), default=0))


TARGETS = NightTargets(**tomli.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")))
