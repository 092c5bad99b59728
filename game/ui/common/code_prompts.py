"""Entering a code: a challenge's, a friend's or a club's."""

from collections.abc import Callable
from typing import TypeVar

from game.online import BackgroundRequest
from game.ui.context import AppContext
from game.ui.input.text_field import TextField
from game.ui.routes import ServerPromptRoute

T = TypeVar("T")

LONGEST_CODE = 24

CODE_KEYS = ("01234567", "89ABCDEF", "GHJKMNPQ", "RSTVWXYZ")


def ask_code(
    app: AppContext,
    title: str,
    words: str,
    ask: Callable[[str], BackgroundRequest[T]],
    then: Callable[[T], object],
) -> None:
    app.router.push(
        ServerPromptRoute(title, words, TextField(LONGEST_CODE), ask, then, [CODE_KEYS])
    )
