"""What every tab of a server has."""

from collections.abc import Callable
from functools import partial
from typing import Any

import arcade

from game.online import ErrorCause
from game.replay import Replay
from game.ui.common.replays import watch_replay
from game.ui.common.server.error_text import cause_words
from game.ui.common.server.lists import draw_wait
from game.ui.common.server.requests import PendingRequest, PolledRequest
from game.ui.common.tabbed_screen import FOOTER, Tab
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes import QuestionRoute


class OnlineTab(Tab):
    feed: PolledRequest[Any]
    """What it shows."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.online, self.errand = app.online, PendingRequest(self.refused)
        self.me = app.online.account.id if app.online.account else ""
        self._copied = ""

    def read(self) -> None:
        self.feed.refresh()

    def update(self, seconds: float) -> None:
        self.feed.update(seconds)
        self.errand.update()

    def draw(self, ui: Ui, box: Box) -> None:
        self.fill(ui, box)
        self._line(ui)

    def fill(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def draw_wait(self, ui: Ui, room: Box) -> None:
        draw_wait(ui, room, self.feed)

    def change(self, ask: Callable[..., Any], *ids: str) -> None:
        """For a call that answers with what the tab shows."""
        self.errand.start(partial(ask, *ids), self.feed.put)

    def confirm(self, title: str, words: str, yes: str, ask: Callable[..., Any], *ids: str) -> None:
        self.app.router.push(QuestionRoute(title, words, yes, partial(self.change, ask, *ids)))

    def watch(self, run: str) -> None:
        self.errand.start(partial(self.online.replay, run), self._watch)

    def draw_code(self, ui: Ui, room: Box, code: str) -> None:
        """It takes 110 units of the room."""
        ui.panel(plate := room.row(0, 58), theme.BRONZE, theme.INK)
        ui.text(code, plate.inset(8, 0), theme.TextStyle("bold", 34, theme.GOLD), "centre")
        label = tr("Copied") if self._copied == code else tr("Copy the code")
        ui.button(room.row(68, 42), label, partial(self._copy, code), name="copy")

    def _copy(self, code: str) -> None:
        arcade.get_window().set_clipboard_text(code)
        self._copied = code

    def _watch(self, replay: Replay) -> None:
        if replay.incompatibility(self.app.original):
            self.refused("content")
        else:
            watch_replay(self.app, replay, come_back=True)

    def refused(self, cause: ErrorCause) -> None:
        self.app.warn(cause_words(cause))
        self.app.audio.play_cue("denied")
        self.feed.refresh()

    def _line(self, ui: Ui) -> None:
        if not (account := self.online.account):
            return
        words, colour = f"{account.name}  ·  {account.address}", theme.LIME
        if self.errand.busy or not (self.feed.value or self.feed.cause):
            words, colour = tr("Waiting for the server…"), theme.GOLD
        elif self.feed.cause == "unreachable":
            words, colour = tr("Offline. Your ranked runs wait, and are sent later."), theme.DANGER
        taken = ui.text(words, FOOTER.inset(30, 0), theme.SMALL.coloured(theme.SILVER), "centre")
        ui.gem(FOOTER.cx - taken / 2 - 16, FOOTER.cy, 11, colour)
