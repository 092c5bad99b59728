"""Writing in a chat, while its lines go on arriving."""

from functools import partial
from typing import Any

from game.online import ApiError, BackgroundRequest
from game.online.text import clean_text
from game.ui.common.server.error_text import error_text
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import ChatRoute, PromptRoute
from game.ui.screens.dialogs.text_entry import TextEntryScreen

QUICK_PHRASES = (
    phrase("Hello!"),
    phrase("Ready?"),
    phrase("One moment"),
    phrase("Well played!"),
    phrase("One more run?"),
    phrase("Good night!"),
)


class ChatScreen(TextEntryScreen):
    """Enter sends the line, or closes the screen if there is none."""

    dim_alpha = 0.86

    def __init__(self, app: AppContext, route: ChatRoute) -> None:
        super().__init__(app, route.field)
        self._route = route
        self._in_flight: list[tuple[BackgroundRequest[Any], str]] = []

    def update(self, seconds: float) -> None:
        self._route.update(seconds)
        for request, text in [sent for sent in self._in_flight if sent[0].done]:
            self._in_flight.remove((request, text))
            if request.cause:
                self.refuse(error_text(request.cause))
                if not self.field.text:
                    self.field.type(text)

    def draw(self, ui: Ui) -> None:
        field, area = self.field, ui.section(Box(240, 24, 800, 618), tr("Chat"))
        by_pad = self.app.input_state.device == "pad"
        field.draw(
            ui, area.row(area.h - 156, 52), "line", self._open_keys if by_pad else self._submit
        )
        self._route.draw_lines(ui, area.row(0, area.h - 194))
        style = theme.SMALL.coloured(theme.ORANGE)
        ui.text(self.problem, area.row(area.h - 190, 30), style)
        for index, words in enumerate(map(tr, QUICK_PHRASES)):
            row, column = divmod(index, 3)
            cell = area.row(area.h - 90 + row * 46, 38).spread(3, (area.w - 16) // 3, 8)[column]
            ui.button(cell, words, partial(self._send, words))
        ui.button(Box(660, 656, 260, 42), tr("On-screen keys"), self._open_keys)
        ui.button(Box(940, 654, 300, 50), tr("Send"), self._submit, main=True)
        self.draw_back_button(ui)

    def _submit(self) -> None:
        if not (text := self.field.text).strip():
            self.app.router.pop()
        elif self._send(text):
            self.field.clear()

    def _send(self, text: str) -> bool:
        try:
            sent = self._route.send(clean_text(text, "message"))
        except ApiError as error:
            self.refuse(error_text(error.cause))
            return False
        if isinstance(sent, BackgroundRequest):
            self._in_flight.append((sent, text))
        return True

    def _open_keys(self) -> None:
        def accept(text: str) -> None:
            self.app.router.pop()
            if text:
                self._submit()

        self.app.router.push(PromptRoute(tr("Write"), "", self.field, accept))
