"""What every renderer is given for one frame."""

from typing import NamedTuple

from components.combat import Telegraph
from components.ecs.table import Floats
from components.ecs.tables import MovingTable
from game.view import View


class HeroPlace(NamedTuple):
    """Where to draw one hero, in place of where the run has them."""

    seat: int
    x: float
    y: float


class FrameContext(NamedTuple):
    view: View
    interpolation: float
    """From 0 to 1: how far the frame is between the last two ticks."""
    now: float
    """Real seconds, for what keeps moving while the run is paused."""
    tick: int
    telegraphs: list[Telegraph]
    hero_place: HeroPlace | None = None
    crowded: bool = False
    """Whether to draw less often, and with less detail, what does not decide the fight."""

    def positions(self, table: MovingTable) -> Floats:
        """The interpolated x and y of every row, as two rows."""
        now, before, _ = table.motion()
        return before + (now - before) * self.interpolation

    def progress(self, start: int, end: int) -> float:
        """From 0 to 1: how far the frame is between these two ticks."""
        fraction = (self.tick + self.interpolation - start) / (end - start if end > start else 1)
        return 0.0 if fraction < 0 else 1.0 if fraction > 1 else fraction
