"""What the lobby shows while the player has no seat: the wait for one, or why there is none."""

from functools import partial

from game.online.address import short_address
from game.online.rooms import Refusal, RoomCause
from game.ui.common.rooms.entering import enter_room, seat_to_rejoin, update_room_file
from game.ui.common.rooms.room_text import refusal_lines
from game.ui.common.server.lists import draw_spinner
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.room_visit import RoomVisit
from game.ui.routes.online import JoinServerRoute, OnlineRoute

PANEL, BUTTONS = Box(240, 170, 800, 310), Box(0, 500, 1280, 48)
_WORTH_ANOTHER_TRY: set[RoomCause] = {"unreachable", "lost", "full", "started", "silent"}


def draw_connecting(ui: Ui, app: AppContext, visit: RoomVisit) -> None:
    client, ticket = visit.client, visit.client.ticket
    buttons: dict[str, Callback] = {}
    if refusal := client.failure:
        title = tr("You are out of the room") if client.state else tr("Could not join")
        lines = refusal_lines(app.untranslated_content, refusal, ticket.address, ticket.code)
        area = ui.section(PANEL, title).inset(12, 0)
        ui.text("\n".join(lines), area, theme.BODY.sized(20), "centre", wrap=True)
        buttons = {} if visit.host else _remedies(app, visit, refusal)
    else:
        area = ui.section(PANEL, tr("Joining the room…"))
        where = f"{short_address(ticket.address)}  {ticket.code}"
        ui.text(where, area.row(40, 40), theme.HEADING, "centre")
        draw_spinner(ui, area.cx, area.cy + 30)
    *cells, last = BUTTONS.spread(len(buttons) + 1, 300, 20)
    for cell, (label, press) in zip(cells, buttons.items(), strict=True):
        ui.button(cell, label, press, main=True)
    ui.button(last, tr("Back"), partial(_give_up, app, visit), "back")


def _remedies(app: AppContext, visit: RoomVisit, refusal: Refusal) -> dict[str, Callback]:
    again = partial(enter_room, app, visit.client.ticket)
    if refusal.cause == "packs" and refusal.edition and app.untranslated_content.packs:
        bare = {tr("Join without my packs"): partial(again, with_packs=False)}
        return {} if refusal.edition.packs else dict(bare)
    with_packs = bool(app.untranslated_content.packs)
    retry = {tr("Try again"): partial(again, with_packs=with_packs)}
    return dict(retry) if refusal.cause in _WORTH_ANOTHER_TRY else {}


def _give_up(app: AppContext, visit: RoomVisit) -> None:
    """A seat that could not be taken back is no longer offered."""
    client = visit.client
    was_rejoining = client.ticket == seat_to_rejoin(app)
    if was_rejoining and client.failure:
        update_room_file(app, ticket=None)
    app.to_title()
    if not (was_rejoining or client.state):
        app.router.push(OnlineRoute("together") if app.online.account else JoinServerRoute())
