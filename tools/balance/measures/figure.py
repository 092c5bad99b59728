"""A measured figure beside its target."""

from math import isfinite
from typing import NamedTuple

from tools.balance.estimates import Estimate
from tools.balance.night_targets import Band
from tools.balance.report.parts import Cell, EstimateCell, FlagsCell, Unit


class Figure(NamedTuple):
    estimate: Estimate
    unit: Unit = "number"
    band: Band | None = None
    is_rate: bool = False
    """It is a share of runs, losses or fights, and is judged by its interval."""

    @property
    def met(self) -> bool | None:
        return self.band.admits(self.estimate, self.is_rate) if self.band else None

    @property
    def target(self) -> str:
        if not self.band:
            return ""
        least, most = (
            f"{end * 100:.0f}%" if self.unit == "share" else f"{end:,g}"
            for end in (self.band.least, self.band.most)
        )
        if isfinite(self.band.least) and isfinite(self.band.most):
            return f"{least} to {most}"
        return f"≥{least}" if isfinite(self.band.least) else f"≤{most}"

    def cells(self) -> list[Cell]:
        """The value, the target, and met or missed."""
        verdict = [] if self.met is None else ["met" if self.met else "missed"]
        return [EstimateCell(self.estimate, self.unit), self.target, FlagsCell(verdict)]

    def as_json(self) -> dict[str, object]:
        target = self.band and self.band.model_dump(exclude_defaults=True)
        return vars(self.estimate) | ({"target": target, "met": self.met} if target else {})
