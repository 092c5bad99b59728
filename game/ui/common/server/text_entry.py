"""A row of a form whose text is entered at a prompt, and checked as the server will check it."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from game.online import MAX_TEXT_LENGTH, ApiError
from game.online.text import clean_text
from game.ui.common.server.error_text import error_text
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.text_field import TextField
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import PromptRoute

EntryKind = Literal["title", "advice"]


def draw_text_entry(
    ui: Ui,
    app: AppContext,
    box: Box,
    kind: EntryKind,
    label: str,
    text: str,
    store: Callable[[str], object],
) -> None:
    """`kind` is also its name as a focus target. In a tall box the text wraps."""
    edit = partial(_edit, app, kind, label, text, store)
    room = ui.list_row(FocusTarget(kind, box, edit), label, 0.18)
    style = theme.BODY.sized(17).coloured(theme.CREAM if text else theme.MIST)
    ui.text(text or tr("Press to write"), room.inset(0, 6), style, wrap=box.h > 60)


def _edit(
    app: AppContext, kind: EntryKind, label: str, text: str, store: Callable[[str], object]
) -> None:
    def accept(typed: str) -> str | None:
        try:
            store(clean_text(typed, kind))
        except ApiError as error:
            return error_text(error.cause)
        app.router.pop()
        return None

    limit = MAX_TEXT_LENGTH[kind]
    about = tr("Up to {limit} characters, which other players will read.", limit=limit)
    app.router.push(PromptRoute(label, about, TextField(limit, text), accept))
