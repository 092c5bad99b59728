"""Repeats a part of the interface between the frames that draw it afresh."""

from collections.abc import Callable

from game.ui.kit.draw_list import KeptQuads
from game.ui.kit.focus import FocusTarget
from game.ui.kit.redraw_timer import RedrawTimer, Turn
from game.ui.kit.widgets import Ui
from game.view import View


class KeptWidgets:
    def __init__(self, turn: Turn) -> None:
        self._timer = RedrawTimer(turn)
        self._quads: KeptQuads | None = None
        self._targets: list[FocusTarget] = []

    def draw(
        self, ui: Ui, draw: Callable[[Ui], None], view: View, interpolation: float, crowded: bool
    ) -> None:
        """Calls `draw`, or repeats its quads and focus targets."""
        due = self._timer.is_due(view, interpolation, crowded)
        if not due and self._quads and ui.repeat(self._quads):
            ui.focus.targets += self._targets
        else:
            first = len(ui.focus.targets)
            self._quads = ui.record(lambda: draw(ui))
            self._targets = ui.focus.targets[first:]
