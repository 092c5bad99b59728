"""Entering a code: a challenge's, a friend's or a club's."""

from collections.abc import Callable
from typing import TypeVar

from game.online import BackgroundRequest
from game.ui.context import AppContext
from game.ui.input.text_field import TextField
from game.ui.routes.dialogs import ServerPromptRoute

T = TypeVar("T")

MAX_SERVER_CODE_LENGTH = 24

CODE_KEYS = ("01234567", "89ABCDEF", "GHJKMNPQ", "RSTVWXYZ")


def prompt_for_server_code(
    app: AppContext,
    title: str,
    text: str,
    send: Callable[[str], BackgroundRequest[T]],
    on_success: Callable[[T], object],
) -> None:
    app.router.push(
        ServerPromptRoute(
            title, text, TextField(MAX_SERVER_CODE_LENGTH), send, on_success, [CODE_KEYS]
        )
    )
