"""Friends, found by code, and the players who are muted or blocked."""

from functools import partial

from game.online import protocol
from game.online.api.moderation import IgnoredPlayer
from game.ui.common.chat.ignoring import ServerIgnoring
from game.ui.common.code_prompts import prompt_for_server_code
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message
from game.ui.common.server.requests import PolledRequest
from game.ui.common.server.shown_titles import renew_shown_titles
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.online import FriendPageRoute, SendChallengeRoute
from game.ui.screens.online.tabs.base import OnlineTab


class FriendsTab(OnlineTab):
    label, icon = phrase("Friends"), icons.HEART

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll: PolledRequest[protocol.FriendList] = PolledRequest(self.online.friends)
        self._pages = Paginator("friends", 8)
        self._ignoring = ServerIgnoring(app, self.poll.refresh)
        renew_shown_titles(app, self.me)

    def reload(self) -> None:
        super().reload()
        self._ignoring.poll.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._ignoring.update(seconds)

    def draw_content(self, ui: Ui, box: Box) -> None:
        if not (lists := self.poll.value):
            self.draw_loading(ui, ui.section(box, tr("Friends")))
            return
        area = ui.section(box.column(0, 820), tr("Friends"))
        players = [*lists.asking, *lists.friends, *lists.asked, *self._ignoring.players]
        if not players:
            how = tr("Give a friend your code, or add theirs.")
            draw_empty_message(ui, area, tr("You have no friends here yet."), how)
        for row, player in self._pages.cells(ui, area, players):
            self._draw_row(ui, row, player, lists)
        side = ui.section(box.column(832), tr("Your code"))
        self.draw_code(ui, side.row(6, 110), lists.code)
        about = tr("A player who adds this code becomes your friend once you accept.")
        ui.text(about, side.row(132, 90), theme.BODY.sized(17), wrap=True)
        ui.button(side.row(side.h - 110, 42), tr("Your page"), partial(self._open_page, self.me))
        ui.button(side.row(side.h - 56, 50), tr("Add a friend"), self._add, main=True)

    def _draw_row(
        self, ui: Ui, row: Box, player: protocol.PlayerInfo, lists: protocol.FriendList
    ) -> None:
        left, middle, right = row.inset(8, 7).column(-412).spread(3, 132, 8)
        remove = partial(self.send_change, self.online.remove_friend, player.id)
        yes, no, note, colour = f"with {player.id}", f"without {player.id}", "", theme.LIME
        ui.panel(row, theme.BRONZE if player in lists.asking else theme.PANEL)
        if isinstance(player, IgnoredPlayer):
            muted, colour = player.how == "muted", theme.WINE
            note = tr("Muted") if muted else tr("Blocked")
            undo = partial(self._ignoring.undo, player.id)
            ui.button(
                right, tr("Unmute") if muted else tr("Unblock"), undo, name=f"undo {player.id}"
            )
        elif player in lists.asking:
            note, colour = tr("Asks to be friends"), theme.GOLD
            accept = partial(self.send_change, self.online.accept_friend, player.id)
            ui.button(left, tr("Accept"), accept, main=True, name=yes)
            ui.button(middle, tr("Decline"), remove, name=no)
            block = partial(self._ignoring.ask_to_block, player.id, player.name)
            ui.button(right, tr("Block"), block, name=f"block {player.id}")
        elif player in lists.asked:
            note, colour = tr("Has not answered"), theme.STEEL
            ui.button(right, tr("Withdraw"), remove, name=no)
        else:
            page = partial(self._open_page, player.id)
            ui.button(middle, tr("Their page"), page, name=f"page {player.id}")
            challenge = partial(self.app.router.push, SendChallengeRoute(player.id))
            ui.button(right, tr("Challenge"), challenge, name=yes)
        ui.gem(row.x + 22, row.cy, 12, colour)
        ui.text(player.name, (row.row(3, 26) if note else row).column(44, 310), NAME_STYLE)
        ui.text(note, row.row(28, 20).column(44, 310), theme.SMALL.sized(15))

    def _open_page(self, player: str) -> None:
        self.app.router.push(FriendPageRoute(player))

    def _add(self) -> None:
        text = tr("Type or paste the code from their Friends tab.")
        prompt_for_server_code(
            self.app, tr("Add a friend"), text, self.online.ask_friend, self.poll.put
        )
