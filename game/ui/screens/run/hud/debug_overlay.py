"""The F3 overlay: frame rate, entity counts and the time that each system takes."""

from game.run import Run
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

REFRESH_SECONDS = 0.5
ROWS = 30


class DebugOverlay:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.timings: dict[str, float] | None = None
        """None while the overlay is hidden, so that the systems are not timed."""
        self.rows: list[tuple[str, str]] = []
        self._restart()

    def toggle(self) -> None:
        self.timings = {} if self.timings is None else None
        self._restart()

    def update(self, seconds: float) -> None:
        if self.timings is None:
            return
        self._seconds += seconds
        self._frames += 1
        if self._seconds < REFRESH_SECONDS and self.rows:
            return
        view, ticks = self._run.view, max(self._run.tick - self._since, 1)
        times = {name: total * 1000 / ticks for name, total in self.timings.items()}
        self.rows = [
            (tr("Frames a second"), f"{self._frames / max(self._seconds, 1e-6):.0f}"),
            (tr("Adaptive score"), f"{view.adaptive.score:.2f}"),
            (tr("Adaptive factor"), f"{view.adaptive.factor:.2f}"),
            (tr("Monsters"), str(view.monsters.count)),
            (tr("Shots"), str(view.shots.count)),
            (tr("Pickups"), str(view.pickups.count)),
            (tr("Allies"), str(view.allies.count)),
            (tr("Tick"), f"{sum(times.values()):.2f} ms"),
            *((name, f"{time:.3f}") for name, time in times.items()),
        ]
        self.timings.clear()
        self._restart()

    def draw(self, ui: Ui) -> None:
        if self.timings is None:
            return
        columns = -(-len(self.rows) // ROWS)
        box = Box(8, 66, 250 * columns, min(len(self.rows), ROWS) * 17 + 12)
        ui.panel(box, theme.SLATE, theme.INK, 0.85)
        for index, (name, value) in enumerate(self.rows):
            column, row = divmod(index, ROWS)
            line = Box(box.x + 10 + column * 250, box.y + 6 + row * 17, 230, 17)
            ui.text(name, line, theme.SMALL.sized(14))
            ui.text(value, line, theme.LABEL.sized(14).coloured(theme.GOLD), "right")

    def _restart(self) -> None:
        self._seconds, self._frames, self._since = 0.0, 0, self._run.tick
