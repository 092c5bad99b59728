"""A line that is written for the server."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.online import BackgroundRequest, ErrorCause
from game.ui.app import App
from game.ui.common.server.error_text import cause_words
from game.ui.common.server.requests import PendingRequest
from game.ui.i18n.language import tr
from game.ui.input.text_field import LOWERCASE_KEYS, UPPERCASE_KEYS, TextField
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.screens.dialogs.prompt import PromptScreen
from game.ui.screens.new_run.challenge_code import CODE_KEYS

T = TypeVar("T")

LONGEST_CODE = 24


class ServerPromptScreen(PromptScreen):
    """It closes once the server has taken the line. Until then, what was written is kept."""

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        field: TextField,
        ask: Callable[[str], BackgroundRequest[T]],
        then: Callable[[T], object],
        layouts: Sequence[Sequence[str]] = (LOWERCASE_KEYS, UPPERCASE_KEYS),
    ) -> None:
        self.errand = PendingRequest(self._refused)

        def taken(value: T) -> None:
            app.pop()
            then(value)

        def send(line: str) -> None:
            self.errand.start(partial(ask, line), taken)

        super().__init__(app, title, words, field, send, layouts)

    def update(self, seconds: float) -> None:
        self.errand.update()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.errand.busy:
            ui.text(tr("Waiting for the server…"), Box(230, 656, 690, 42), theme.BODY, "centre")

    def _refused(self, cause: ErrorCause) -> None:
        self.complaint = cause_words(cause)
        self.app.audio.play_cue("denied")


def ask_code(
    app: App,
    title: str,
    words: str,
    ask: Callable[[str], BackgroundRequest[T]],
    then: Callable[[T], object],
) -> None:
    app.push(ServerPromptScreen(app, title, words, TextField(LONGEST_CODE), ask, then, [CODE_KEYS]))
