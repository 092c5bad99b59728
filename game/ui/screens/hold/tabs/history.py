"""Past runs, newest first. Only the page in view is read."""

from functools import partial
from pathlib import Path

from game.profile import RunRecord
from game.ui.common.replays import save_replay, stored_replay, watch_record
from game.ui.common.result_text import outcome_heading, place_name
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.tabbed_screen import FOOTER, Tab
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount, format_date, format_ticks
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import NoticeRoute

ROWS, CARDS_SHOWN = 8, 6


class HistoryTab(Tab):
    label, icon = phrase("History"), icons.HOURGLASS

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._pages = Paginator("history", ROWS)

    def reload(self) -> None:
        self._count, self._skipped = len(self.profile.history), -1

    def draw(self, ui: Ui, box: Box) -> None:
        area = ui.section(box, tr("Past runs: {count}", count=format_amount(self._count)))
        if not (cells := self._pages.cells(ui, area, range(self._count))):
            ui.text(tr("Every run that you finish is kept here."), area, theme.BODY, "centre")
            return
        if self._skipped != cells[0][1]:
            self._skipped = cells[0][1]
            self._records = self.profile.history.recent(ROWS, self._skipped)
        for (cell, index), record in zip(cells, self._records, strict=False):
            self._draw_row(ui, cell.column(0, cell.w - 122), index, record)
            export = partial(self._export, record)
            ui.button(cell.inset(0, 6).column(-112), tr("Export"), export, name=f"export {index}")
        ui.button(FOOTER.inset(230, 0), tr("Export all as JSON"), self._export_all)

    def _draw_row(self, ui: Ui, box: Box, index: int, record: RunRecord) -> None:
        content, result = self.content, record.result
        focused = ui.focus.add(
            FocusTarget(f"run {index}", box, partial(watch_record, self.app, record))
        )
        ui.panel(
            box, theme.GOLD if focused else theme.PANEL, theme.SLATE if focused else theme.PANEL
        )
        outcome, colour = outcome_heading(result)
        ui.shape("fade_right", box.inset(2).column(0, 300), colour, 0.14)
        ui.picture(hero_sprite(self.app, result.hero), Box(box.x + 8, box.cy - 24, 48, 48))
        upper, lower = box.row(3, 26), box.row(28, 20)
        keys = f"hero.{result.hero}", f"difficulty.{result.difficulty}"
        hero, difficulty = (entry_of(content, key).name for key in keys)
        ui.text(hero, upper.column(64, 190), theme.HEADING.sized(20))
        details = (
            f"{place_name(content, result)}  ·  {tr('Ranked') if record.ranked else difficulty}"
        )
        ui.text(details, lower.column(64, 190), theme.SMALL.sized(15))
        ui.text(outcome, upper.column(260, 180), theme.LABEL.coloured(colour))
        began = format_date(record.started, year=True)
        ui.text(began, lower.column(260, 180), theme.SMALL.sized(15))
        numbers = (
            (tr("Wave"), str(result.wave)),
            (tr("Time"), format_ticks(result.ticks)),
            (tr("Kills"), format_amount(result.kills)),
        )
        for column, (label, value) in enumerate(numbers):
            ui.text(value, upper.column(440 + column * 84, 80), theme.HUD, "centre")
            ui.text(label, lower.column(440 + column * 84, 80), theme.SMALL.sized(14), "centre")
        best = sorted(result.build, key=lambda key: -result.damage_dealt.get(key, 0))[:CARDS_SHOWN]
        for column, key in enumerate(best):
            ui.picture(
                icon_of(entry_of(content, key)), box.column(710 + column * 40, 36).inset(0, 6)
            )
        style = theme.LABEL.coloured(theme.GOLD if focused else theme.STEEL)
        ui.text(tr("Watch"), box.column(-86, 72), style, "right")

    def _export(self, record: RunRecord) -> None:
        if replay := stored_replay(self.app, record):
            self._report_export(save_replay(self.app, replay))

    def _export_all(self) -> None:
        self._report_export(self.app.save_file("history.json", self.profile.history.export))

    def _report_export(self, path: Path | None) -> None:
        if path:
            self.app.router.push(NoticeRoute(tr("Exported"), [str(path)]))
