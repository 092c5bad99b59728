"""The part of the lobby that says how a friend gets in."""

from functools import partial

import arcade

from game.online.address import short_address
from game.online.room_address import RoomAddress
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.room_visit import RoomVisit
from game.ui.routes.dialogs import NoticeRoute
from game.ui.routes.rooms import InviteFriendsRoute

_ADDRESS_STYLE = theme.TextStyle("bold", 24, theme.WHITE)
_CODE_STYLE = theme.TextStyle("bold", 32, theme.GOLD)


class InvitePanel:
    def __init__(self, app: AppContext, visit: RoomVisit) -> None:
        self._app, self._visit, self._copied = app, visit, False
        ticket, host = visit.client.ticket, visit.host
        self._addresses = (host and host.addresses) or [short_address(ticket.address)]
        self._line = RoomAddress(self._addresses[0], ticket.code)

    def draw(self, ui: Ui, box: Box) -> None:
        if self._visit.private:
            text = tr("Nobody else can join this room. To play with friends, choose Host versus.")
            ui.text(text, ui.section(box, tr("You and bots")), theme.BODY.sized(18), wrap=True)
            return
        area = ui.section(box, tr("Tell a friend"))
        ui.panel(plate := area.row(0, 84), theme.BRONZE, theme.INK)
        rows = (
            (tr("Address"), self._addresses[0], _ADDRESS_STYLE),
            (tr("Code"), self._visit.client.ticket.code, _CODE_STYLE),
        )
        for index, (label, value, style) in enumerate(rows):
            row = plate.inset(12, 4).row(index * 36, 38)
            ui.text(label, row.column(0, 76), theme.LABEL)
            ui.text(value, row.column(80), style)
        how = tr("They choose More, Online, then Join a game.")
        ui.text(how, area.row(90, 34), theme.SMALL, "centre")
        copy, more = area.row(area.h - 40, 40).spread(2, area.w // 2 - 4, 8)
        ui.button(copy, tr("Copied") if self._copied else tr("Copy"), self._copy, name="copy")
        if self._visit.on_server:
            ui.button(
                more, tr("Invite friends"), partial(self._app.router.push, InviteFriendsRoute())
            )
        elif self._visit.host:
            ui.button(more, tr("Far away?"), partial(self._explain, self._visit.host.port))

    def _copy(self) -> None:
        arcade.get_window().set_clipboard_text(str(self._line))
        self._copied = True

    def _explain(self, port: int) -> None:
        lines = [
            tr(
                "On your own network, a friend types one of: {addresses}. Let the game through your"
                " firewall if it asks.",
                addresses=", ".join(self._addresses[:4]),
            ),
            tr(
                "Across the internet, have your router forward TCP port {port} to this computer,"
                " and give your friend your public address, followed by :{port}.",
                port=port,
            ),
            tr("Or join the same server, and open a room there. That needs no change to a router."),
        ]
        self._app.router.push(NoticeRoute(tr("How friends reach you"), lines))
