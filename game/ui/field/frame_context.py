"""The instant that a frame shows."""

from typing import NamedTuple

from components.combat import Telegraph
from components.ecs.table import Floats
from components.ecs.tables import MovingTable
from game.view import View


class FrameContext(NamedTuple):
    view: View
    between: float
    """How far the frame is from the tick before the last to the last."""
    now: float
    """Real seconds, for what keeps moving while the run is paused."""
    tick: int
    telegraphs: list[Telegraph]

    def places(self, table: MovingTable) -> tuple[Floats, Floats]:
        return (
            table.last_x + (table.x - table.last_x) * self.between,
            table.last_y + (table.y - table.last_y) * self.between,
        )

    def progress(self, start: int, end: int) -> float:
        share = (self.tick + self.between - start) / (end - start if end > start else 1)
        return 0.0 if share < 0 else 1.0 if share > 1 else share
