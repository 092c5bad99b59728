"""Inviting friends into a room on the server."""

from functools import partial

from game.online import ErrorCause, protocol
from game.online.api.invitations import invite
from game.ui.common.server.error_text import error_text
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_loading
from game.ui.common.server.requests import PendingRequest, PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen


class InviteFriendsScreen(Screen):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        assert app.room
        self._client, self._pages = app.room.client, Paginator("friends", 8)
        self._friends = PolledRequest(app.online.friends)
        self._request = PendingRequest(self._on_error)
        self._invited: set[str] = set()

    def update(self, seconds: float) -> None:
        if self._friends.value is None:
            self._friends.update(seconds)
            self.focus.name = None if self._friends.value else self.focus.name
        self._request.update()

    def draw(self, ui: Ui) -> None:
        ui.heading(
            tr("Invite friends"), tr("They find it under Online, while you stay in the room.")
        )
        area = ui.section(Box(290, 116, 700, 526), tr("Friends"))
        if not (found := self._friends.value):
            draw_loading(ui, area, self._friends)
        elif not found.friends:
            how = tr("Anyone on this server can join with the room's code.")
            draw_empty_message(ui, area, tr("You have no friends here yet."), how)
        for row, friend in self._pages.cells(ui, area, found.friends if found else ()):
            self._draw_friend(ui, row, friend)
        self.draw_back_button(ui)

    def _draw_friend(self, ui: Ui, row: Box, friend: protocol.PlayerInfo) -> None:
        state, button = self._client.state, row.inset(8, 6).column(-180)
        ui.panel(row, theme.PANEL)
        ui.text(friend.name, row.column(16, 440), NAME_STYLE)
        if state and any(member.player == friend.id for member in state.members):
            ui.button(button, tr("In the room"), None, name=friend.id)
        elif friend.id in self._invited:
            ui.button(button, tr("Invited"), None, name=friend.id)
        else:
            ui.button(
                button, tr("Invite"), partial(self._invite, friend.id), main=True, name=friend.id
            )

    def _invite(self, friend: str) -> None:
        send = partial(invite, self.app.online, friend, self._client.ticket.code)
        self._request.start(send, lambda _: self._invited.add(friend))

    def _on_error(self, cause: ErrorCause) -> None:
        self.app.warn(error_text(cause))
