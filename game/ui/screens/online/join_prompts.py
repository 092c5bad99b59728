"""Asking where a room is. A friend's whole line is taken at once, and a missing part asked for."""

from functools import partial

from game.online import ApiError
from game.online.address import MAX_ADDRESS_LENGTH, normalise_address
from game.online.room_address import split_room_address
from game.online.room_file import read_room_file
from game.online.rooms.codes import CODE_LENGTH, normalise_room_code
from game.ui.common.code_prompts import CODE_KEYS, MAX_SERVER_CODE_LENGTH
from game.ui.common.rooms.entering import join_room, update_room_file
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.text_field import UPPERCASE_KEYS, TextField
from game.ui.routes.dialogs import PromptRoute

ADDRESS_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm/.-"), UPPERCASE_KEYS


def ask_for_room(app: AppContext) -> None:
    text = tr("The address and code from your friend's lobby, such as 192.168.1.20 K7M2QX")
    if app.online.account:
        text = tr("The code of a room on your server, or a host's address and code")
    field, accept = TextField(MAX_ADDRESS_LENGTH), partial(_take_line, app)
    app.router.push(PromptRoute(tr("Join a game"), text, field, accept, ADDRESS_KEYS))


def _take_line(app: AppContext, typed: str) -> str | None:
    address, code = split_room_address(typed)
    if code and not address:
        if account := app.online.account:
            join_room(app, account.address, code)
        else:
            _ask_for_address(app, code)
        return None
    return _take_address(app, code, address or "")


def _ask_for_address(app: AppContext, code: str) -> None:
    field = TextField(MAX_ADDRESS_LENGTH, read_room_file(app.folder).address)
    text, accept = (
        tr("It is shown in their lobby, with the code."),
        partial(_take_address, app, code),
    )
    app.router.push(PromptRoute(tr("The host's address"), text, field, accept, ADDRESS_KEYS))


def _take_address(app: AppContext, code: str | None, typed: str) -> str | None:
    try:
        address = normalise_address(typed)
    except ApiError:
        return tr("That is not an address or a code. A line looks like 192.168.1.20 K7M2QX.")
    update_room_file(app, address=typed)
    if code:
        join_room(app, address, code)
    else:
        field, accept = TextField(MAX_SERVER_CODE_LENGTH), partial(_take_code, app, address)
        text = tr("It is shown in their lobby, with the address.")
        app.router.push(PromptRoute(tr("The room's code"), text, field, accept, [CODE_KEYS]))
    return None


def _take_code(app: AppContext, address: str, typed: str) -> str | None:
    if not (code := normalise_room_code(typed)):
        return tr("A room's code is {count} letters and digits.", count=CODE_LENGTH)
    join_room(app, address, code)
    return None
