"""Playing together, for a player who has a server: its rooms and their invitations."""

from functools import partial

from game.online.api import invitations as api
from game.online.rooms import create_room
from game.online.rooms.messages import RoomKind
from game.ui.common.rooms.entering import join_room, largest_room
from game.ui.common.rooms.room_text import KIND_NAMES
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screens.online.tabs.base import OnlineTab
from game.ui.screens.online.together_cards import draw_card, draw_host_card, draw_join_card

POLL_SECONDS = 3.0


class TogetherTab(OnlineTab):
    label, icon = phrase("Together"), icons.BANNER

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll: PolledRequest[api.InvitationList] = PolledRequest(
            partial(api.invitations, self.online), POLL_SECONDS
        )
        self._pages = Paginator("invitations", 4)

    def draw_content(self, ui: Ui, box: Box) -> None:
        room, join, host, invitations = box.spread(4, 291, 12)
        text = tr("A room on the server. Friends anywhere join by its code, or by an invitation.")
        labels: dict[RoomKind, str] = {"coop": tr("Co-op room"), "versus": tr("Versus room")}
        buttons = {label: partial(self._open, kind) for kind, label in labels.items()}
        draw_card(ui, room, icons.BANNER, tr("Open a room"), text, buttons)
        draw_join_card(ui, self.app, join)
        draw_host_card(ui, self.app, host)
        self._draw_invitations(ui, ui.section(invitations, tr("Invitations")))

    def _draw_invitations(self, ui: Ui, area: Box) -> None:
        if not (found := self.poll.value):
            self.draw_loading(ui, area)
        elif not found.invitations:
            draw_empty_message(ui, area, tr("None"), tr("A friend can invite you from their room."))
        for cell, one in self._pages.cells(ui, area, found.invitations if found else ()):
            ui.panel(cell, theme.GOLD)
            inner, sender = cell.inset(8, 6), one.sender.id
            ui.text(one.sender.name, inner.row(0, 26), NAME_STYLE)
            ui.text(tr(KIND_NAMES[one.kind]), inner.row(26, 22), theme.SMALL)
            yes, no = inner.row(inner.h - 40, 40).spread(2, inner.w // 2 - 3, 6)
            ui.button(
                yes, tr("Join"), partial(self._enter, one.code), main=True, name=f"join {sender}"
            )
            decline = partial(self.send_change, partial(api.decline, self.online), sender)
            ui.button(no, tr("Decline"), decline, name=f"decline {sender}")

    def _open(self, kind: RoomKind) -> None:
        if account := self.online.account:
            create = partial(create_room, account.address, largest_room(kind), account.token)
            self.request.start(create, self._enter)

    def _enter(self, code: str) -> None:
        if account := self.online.account:
            join_room(self.app, account.address, code)
