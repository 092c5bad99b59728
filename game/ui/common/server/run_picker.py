"""A list of the player's uploaded runs, of which one is chosen."""

from collections.abc import Callable
from functools import partial

from game.online import PendingUpload
from game.profile import RunRecord
from game.ui.common.server.lists import RECENT_RUNS, draw_empty_message, draw_row, draw_run_summary
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui


class RunPicker:
    """It lists the recent runs of one hero whose upload `qualifies`. `chosen` is a record's id."""

    def __init__(
        self, app: AppContext, qualifies: Callable[[PendingUpload], bool], chosen: str | None = None
    ) -> None:
        self._app, self._qualifies, self._chosen = app, qualifies, chosen
        self._recent = [r for r in app.profile.history.recent(RECENT_RUNS) if not r.config.party]
        self._pages = Paginator("runs", 7)

    def draw(self, ui: Ui, box: Box) -> RunRecord | None:
        """Returns the chosen run."""
        area, outbox = ui.section(box, tr("With which run?")), self._app.online.outbox
        records = [r for r in self._recent if r.id in outbox and self._qualifies(outbox[r.id])]
        if not records:
            how = tr("Finish a ranked run, and it is listed here.")
            draw_empty_message(ui, area, tr("The server has none of your runs."), how)
            return None
        chosen = next((record for record in records if record.id == self._chosen), records[0])
        for row, record in self._pages.cells(ui, area, records):
            choose = partial(setattr, self, "_chosen", record.id)
            draw_row(ui, FocusTarget(f"run {record.id}", row, choose), record is chosen)
            draw_run_summary(ui, self._app, row, record)
            ui.gem(row.right - 24, row.cy, 14, theme.GOLD if record is chosen else theme.SLATE)
        return chosen
