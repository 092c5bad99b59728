"""The player's own leaderboards."""

from functools import partial

from game.profile import LocalBoardRow
from game.ui.common.board_tabs import board_tabs
from game.ui.common.leaderboard import (
    ROWS,
    LeaderboardRow,
    LeaderboardView,
    draw_board_rewards,
    draw_board_rows,
)
from game.ui.common.replays import watch_record
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.tabbed_screen import Tab
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import phrase
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui


def local_boards(app: AppContext) -> dict[str, LeaderboardView]:
    """Returns each board by its key."""

    def place(row: LocalBoardRow) -> LeaderboardRow:
        name, record = entry_of(app.content, f"hero.{row.hero}").name, row.record
        began = format_date(record.started) if record else ""
        replay = partial(watch_record, app, record) if record else None
        return LeaderboardRow(name, hero_sprite(app, row.hero), row.score, row.ticks, began, replay)

    return {
        key: LeaderboardView(app.content.entry(key), list(map(place, rows)), ends, best, reached)
        for key, ends, rows, best, reached in app.profile.boards.current(3 * ROWS)
    }


class LocalBoardsTab(Tab):
    label, icon = phrase("Boards"), icons.TROPHY

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._open("")

    def reload(self) -> None:
        self._boards = local_boards(self.app)
        if self._shown not in self._boards:
            self._open(next(iter(self._boards), ""))

    def draw(self, ui: Ui, box: Box) -> None:
        table = box.column(0, 820)
        ui.panel(table, theme.SLATE, theme.NIGHT, 0.96)
        if view := self._boards.get(self._shown):
            labels = {key: item.board.name for key, item in self._boards.items()}
            board_tabs(
                ui,
                table.inset(18, 0).row(14, 36),
                "board",
                self.content,
                labels,
                self._shown,
                self._open,
            )
            draw_board_rows(
                ui, self.app, table.inset(18, 0).row(64, box.h - 76), view, self._row_pages
            )
            draw_board_rewards(ui, self.app, box.column(832), view, self._reward_pages)

    def _open(self, key: str) -> None:
        self._shown: str = key
        self._row_pages, self._reward_pages = Paginator("places", ROWS), Paginator("marks", 5)
