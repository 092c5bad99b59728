"""The rows of one of the server's boards."""

from functools import partial

from game.online import protocol
from game.ui.common.leaderboard import LeaderboardRow, draw_board_row
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.lists import draw_empty_message, draw_loading
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.language import tr
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screens.online.tabs.base import OnlineTab

ROWS = 10


def board_names(app: AppContext) -> dict[str, str]:
    boards = app.content.board
    return {name: boards[name].name for name in sorted(boards, key=lambda n: boards[n].order)}


class ServerBoardPanel:
    """One view of one board."""

    def __init__(self, tab: OnlineTab, board: str, view: protocol.BoardView) -> None:
        self._tab, self.board, self.view = tab, board, view
        self.poll = PolledRequest(partial(tab.online.board, board, view))
        self._pages = Paginator("places", ROWS, gap=4)

    def draw(self, ui: Ui, area: Box) -> None:
        tab, standings = self._tab, self.poll.value
        if not standings or self.board not in tab.content.board:
            draw_loading(ui, area, self.poll)
            return
        if not standings.entries:
            own_rank = self.view == "me"
            how = tr("Finish a ranked run, or The Daily, to take a place.")
            nobody = tr("Nobody is on this board yet.")
            draw_empty_message(
                ui, area, tr("You are not on this board yet.") if own_rank else nobody, how
            )
        for box, entry in self._pages.cells(ui, area, standings.entries):
            hero = entry_of(tab.content, f"hero.{entry.hero}").name
            picture, watch = hero_sprite(tab.app, entry.hero), partial(tab.watch, entry.run)
            cell = LeaderboardRow(entry.name, picture, entry.score, entry.ticks, hero, watch)
            board = tab.content.board[self.board]
            draw_board_row(ui, box, board, entry.rank, cell, entry.player == tab.me)
