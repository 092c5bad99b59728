"""Friends, found by code."""

from functools import partial

from game.online import protocol
from game.ui.common.code_prompts import prompt_for_server_code
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes import SendChallengeRoute
from game.ui.screens.online.tabs.base import OnlineTab


class FriendsTab(OnlineTab):
    label, icon = phrase("Friends"), icons.HEART

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll: PolledRequest[protocol.FriendList] = PolledRequest(self.online.friends)
        self._pages = Paginator("friends", 8)

    def draw_content(self, ui: Ui, box: Box) -> None:
        if not (lists := self.poll.value):
            self.draw_loading(ui, ui.section(box, tr("Friends")))
            return
        area = ui.section(box.column(0, 820), tr("Friends"))
        players = [*lists.asking, *lists.friends, *lists.asked]
        if not players:
            how = tr("Give a friend your code, or add theirs.")
            draw_empty_message(ui, area, tr("You have no friends here yet."), how)
        for row, player in self._pages.cells(ui, area, players):
            self._draw_row(ui, row, player, lists)
        side = ui.section(box.column(832), tr("Your code"))
        self.draw_code(ui, side.row(6, 110), lists.code)
        about = tr("A player who adds this code becomes your friend once you accept.")
        ui.text(about, side.row(132, 90), theme.BODY.sized(17), wrap=True)
        ui.button(side.row(side.h - 56, 50), tr("Add a friend"), self._add, main=True)

    def _draw_row(
        self, ui: Ui, row: Box, player: protocol.PlayerInfo, lists: protocol.FriendList
    ) -> None:
        first, second = row.inset(8, 7).column(-288).spread(2, 140, 8)
        asking, asked = player in lists.asking, player in lists.asked
        ui.panel(row, theme.BRONZE if asking else theme.PANEL)
        ui.gem(
            row.x + 22, row.cy, 12, theme.GOLD if asking else theme.STEEL if asked else theme.LIME
        )
        ui.text(player.name, row.column(44, 270), NAME_STYLE)
        remove = partial(self.send_change, self.online.remove_friend, player.id)
        yes, no, note = f"with {player.id}", f"without {player.id}", ""
        if asking:
            note, accept = tr("Asks to be friends"), self.online.accept_friend
            action = partial(self.send_change, accept, player.id)
            ui.button(first, tr("Accept"), action, main=True, name=yes)
            ui.button(second, tr("Decline"), remove, name=no)
        elif asked:
            note = tr("Has not answered")
            ui.button(second, tr("Withdraw"), remove, name=no)
        else:
            app = self.app
            ui.button(
                first,
                tr("Challenge"),
                lambda: app.router.push(SendChallengeRoute(player.id)),
                name=yes,
            )
            ui.button(second, tr("Remove"), partial(self._remove, player), name=no)
        ui.text(note, row.column(320, 158), theme.SMALL, "right")

    def _add(self) -> None:
        text = tr("Type or paste the code from their Friends tab.")
        prompt_for_server_code(
            self.app, tr("Add a friend"), text, self.online.ask_friend, self.poll.put
        )

    def _remove(self, player: protocol.PlayerInfo) -> None:
        text = tr("You and {name} will no longer be friends.", name=player.name)
        remove = self.online.remove_friend
        self.confirm(tr("Remove this friend?"), text, tr("Remove"), remove, player.id)
