"""The server's boards."""

from functools import partial

from data.schema.progress.calendar import BoardDef
from game.online import protocol
from game.profile.boards import limit_server_reward
from game.ui.common.board_tabs import board_tabs
from game.ui.common.leaderboard import draw_prize_row, format_score, prize_rank_text
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount, format_countdown
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screens.online.tabs.base import OnlineTab
from game.ui.screens.online.tabs.board_panel import ServerBoardPanel, board_names

VIEWS: dict[protocol.BoardView, str] = {
    "top": phrase("Top 10"),
    "friends": phrase("Friends"),
    "me": phrase("My rank"),
}


class ServerBoardsTab(OnlineTab):
    label, icon = phrase("Boards"), icons.TROPHY

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.show(next(iter(board_names(app)), ""), "top")

    def show(self, board: str, view: str) -> None:
        self.board_panel = ServerBoardPanel(
            self, board, next(item for item in VIEWS if item == view)
        )
        self.poll, self._prizes = self.board_panel.poll, Paginator("prizes", 4)

    def draw_content(self, ui: Ui, box: Box) -> None:
        table, name, view = box.column(0, 820), self.board_panel.board, self.board_panel.view
        ui.panel(table, theme.SLATE, theme.NIGHT, 0.96)
        if name not in self.content.board:
            return
        area, views = table.inset(18, 0), {str(item): tr(label) for item, label in VIEWS.items()}
        names = board_names(self.app)
        board_tabs(
            ui,
            area.row(14, 36),
            "board",
            self.content,
            names,
            name,
            lambda item: self.show(item, view),
        )
        tabs(ui, area.row(58, 30).inset(150, 0), "view", views, view, partial(self.show, name))
        self.board_panel.draw(ui, area.row(98, box.h - 106))
        board = self.content.board[name]
        side = ui.section(box.column(832), board.name)
        ui.text(
            description_text(self.content, board), side.row(0, 52), theme.BODY.sized(17), wrap=True
        )
        if standings := self.board_panel.poll.value:
            self._draw_rank_and_prizes(ui, side.row(58, side.h - 58), board, standings)

    def _draw_rank_and_prizes(
        self, ui: Ui, area: Box, board: BoardDef, standings: protocol.BoardStandings
    ) -> None:
        me, players = standings.me, format_amount(standings.players)
        rank = (
            tr("{rank} of {players}", rank=format_amount(me.rank), players=players) if me else "–"
        )
        lines = {
            tr("Your rank"): rank,
            tr("Your best"): format_score(board, me.score) if me else "–",
        }
        for index, (label, value) in enumerate(lines.items()):
            line = area.row(index * 40, 36)
            ui.text(label, line.column(0, 120), theme.BODY)
            ui.text(value, line.column(120), theme.NAME.coloured(theme.GOLD), "right")
        paid = tr("Ranks pay at the end of each season.")
        if standings.ends is not None:
            left = format_countdown(standings.ends - self.profile.now)
            paid = tr("It pays and starts afresh in {time}.", time=left)
        ui.text(paid, area.row(92, 26), theme.SMALL.coloured(theme.CREAM))
        listed = standings.prizes
        earned = next((item for item in listed if me and me.rank <= item.rank), None)
        for row, prize in self._prizes.cells(ui, area.row(128, area.h - 128), listed):
            name, label = f"prize {prize.rank}", prize_rank_text(prize.rank)
            reward = limit_server_reward(self.content, prize.reward)
            draw_prize_row(ui, self.app, row, name, label, reward, prize is earned)
