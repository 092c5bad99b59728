"""Getting into a room and out of it: hosting one, joining one, and taking a seat back."""

from collections.abc import Callable

from game.online import MAX_TEXT_LENGTH, ApiError
from game.online import room_file as remembered
from game.online.rooms import Loadout, RoomClient, RoomHost, RoomSettings, RoomTicket
from game.online.rooms.messages import MAX_SEATS, RoomKind
from game.online.text import clean_text
from game.ui.common.rooms.room_chat import RoomChat
from game.ui.common.run_options import initial_choice
from game.ui.common.server.error_text import error_text
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.text_field import TextField
from game.ui.kit.focus import Callback
from game.ui.room_visit import RoomVisit
from game.ui.routes.dialogs import PromptRoute, QuestionRoute
from game.ui.routes.rooms import LobbyRoute


def update_room_file(app: AppContext, **changes: object) -> None:
    changed = remembered.read_room_file(app.folder).model_copy(update=changes)
    app.save_file(remembered.FILE, lambda path: remembered.write_room_file(path, changed))


def seat_to_rejoin(app: AppContext) -> RoomTicket | None:
    return remembered.read_room_file(app.folder).seat_to_rejoin(app.profile.now)


def own_name(app: AppContext) -> str:
    """Empty until the player has given one."""
    account = app.online.account
    try:
        return clean_text(
            account.name if account else remembered.read_room_file(app.folder).name, "name"
        )
    except ApiError:
        return ""


def ask_name(app: AppContext, then: Callable[[str], object]) -> None:
    def accept(typed: str) -> str | None:
        try:
            name = clean_text(typed, "name")
        except ApiError as error:
            return error_text(error.cause)
        update_room_file(app, name=name)
        app.router.pop()
        then(name)
        return None

    field = TextField(MAX_TEXT_LENGTH["name"], own_name(app))
    app.router.push(PromptRoute(tr("Your name"), tr("As your friends will see it"), field, accept))


def with_name(app: AppContext, then: Callable[[str], object]) -> None:
    """Calls `then` with the player's name, after asking for one if need be."""
    if name := own_name(app):
        then(name)
    else:
        ask_name(app, then)


def largest_room(kind: RoomKind) -> RoomSettings:
    """Its leader can start with fewer."""
    return RoomSettings(kind=kind, seats=MAX_SEATS[kind])


def host_room(app: AppContext, kind: RoomKind, private: bool = False) -> None:
    """A `private` room is for playing against bots, and listens only to this machine."""

    def serve(name: str) -> None:
        at = ("127.0.0.1", 0) if private else (app.settings.host_interface, app.settings.host_port)
        try:
            host = RoomHost(largest_room(kind), *at)
        except OSError as error:
            app.warn(tr("The room could not be opened: {reason}", reason=error))
        else:
            enter_room(app, RoomTicket.new(host.own_address, host.code, name), host, private)

    if private:
        serve(own_name(app) or tr("You"))
    else:
        with_name(app, serve)


def join_room(app: AppContext, address: str, code: str) -> None:
    """Both must have been checked."""
    with_name(app, lambda name: enter_room(app, RoomTicket.new(address, code, name)))


def enter_room(
    app: AppContext,
    ticket: RoomTicket,
    host: RoomHost | None = None,
    private: bool = False,
    with_packs: bool = True,
) -> None:
    """Connects, and opens the lobby. Only the server that gave the player's token is sent it."""
    app.leave_room()
    if with_packs:
        app.restore_packs()
    else:
        app.suspend_packs()
    account, hero = app.online.account, initial_choice(app, "hero")
    token = account.token if account and account.address == ticket.address else None
    loadout = Loadout(hero=hero, weapon=app.profile.collection.weapon(hero))
    client = RoomClient(app.untranslated_content, ticket, token, loadout)
    on_server = token is not None
    app.room = RoomVisit(client, RoomChat(app, client, on_server), host, on_server, private)
    app.router.replace(LobbyRoute())


def confirm_closing(app: AppContext, leave: Callback) -> None:
    """Asks the host before they leave, since that ends the room."""
    text = tr("Your game hosts the room, so it closes for everyone in it.")
    app.router.push(QuestionRoute(tr("Close the room?"), text, tr("Leave"), leave))
