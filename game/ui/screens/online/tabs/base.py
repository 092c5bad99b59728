"""The base class of the online screen's tabs."""

from collections.abc import Callable
from functools import partial
from typing import Any

import arcade

from game.online import ErrorCause
from game.ui.common.server.error_text import error_text
from game.ui.common.server.lists import draw_loading
from game.ui.common.server.requests import PendingRequest, PolledRequest
from game.ui.common.server.watching import watch_fetched_replay
from game.ui.common.tabbed_screen import FOOTER, Tab
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import QuestionRoute


class OnlineTab(Tab):
    poll: PolledRequest[Any]
    """Fetches what the tab shows."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.online, self.request = app.online, PendingRequest(self.on_error)
        self.me = app.online.account.id if app.online.account else ""
        self._copied = ""

    def reload(self) -> None:
        self.poll.refresh()

    def update(self, seconds: float) -> None:
        self.poll.update(seconds)
        self.request.update()

    def draw(self, ui: Ui, box: Box) -> None:
        self.draw_content(ui, box)
        self._draw_footer(ui)

    def draw_content(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def draw_loading(self, ui: Ui, area: Box) -> None:
        draw_loading(ui, area, self.poll)

    def send_change(self, send: Callable[..., Any], *ids: str) -> None:
        """Sends a request whose response replaces what the tab shows."""
        self.request.start(partial(send, *ids), self.poll.put)

    def confirm(self, title: str, text: str, yes: str, send: Callable[..., Any], *ids: str) -> None:
        self.app.router.push(QuestionRoute(title, text, yes, partial(self.send_change, send, *ids)))

    def watch(self, run: str) -> None:
        self.request.start(
            partial(self.online.replay, run), partial(watch_fetched_replay, self.app)
        )

    def draw_code(self, ui: Ui, area: Box, code: str) -> None:
        """Draws a code and a button that copies it: in the top 110 units of the area, or side by
        side in one that is lower."""
        plate, button, size = area.row(0, 58), area.row(68, 42), 34
        if area.h < 110:
            plate, button, size = area.column(0, area.w / 2 - 4), area.column(area.w / 2 + 4), 24
        ui.panel(plate, theme.BRONZE, theme.INK)
        ui.text(code, plate.inset(8, 0), theme.TextStyle("bold", size, theme.GOLD), "centre")
        label = tr("Copied") if self._copied == code else tr("Copy the code")
        ui.button(button, label, partial(self._copy, code), name="copy")

    def _copy(self, code: str) -> None:
        arcade.get_window().set_clipboard_text(code)
        self._copied = code

    def on_error(self, cause: ErrorCause) -> None:
        self.app.refuse(error_text(cause))
        self.poll.refresh()

    def _draw_footer(self, ui: Ui) -> None:
        if not (account := self.online.account):
            return
        text, colour = f"{account.name}  ·  {account.address}", theme.LIME
        if self.request.busy or not (self.poll.value or self.poll.cause):
            text, colour = tr("Waiting for the server…"), theme.GOLD
        elif self.poll.cause == "unreachable":
            text, colour = tr("Offline. Your ranked runs wait, and are sent later."), theme.DANGER
        used_width = ui.text(
            text, FOOTER.inset(30, 0), theme.SMALL.coloured(theme.SILVER), "centre"
        )
        ui.gem(FOOTER.cx - used_width / 2 - 16, FOOTER.cy, 11, colour)
