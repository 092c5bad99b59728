"""Sending a friend one of the player's ranked runs."""

from functools import partial

from game.online import ErrorCause, protocol
from game.online.challenges import can_send_as_challenge
from game.ui.common.server.error_text import error_text
from game.ui.common.server.lists import (
    NAME_STYLE,
    draw_empty_message,
    draw_loading,
    draw_row,
)
from game.ui.common.server.requests import PendingRequest, PolledRequest
from game.ui.common.server.run_picker import RunPicker
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen


class SendChallengeScreen(Screen):
    dim_alpha = 0.86

    def __init__(
        self, app: AppContext, friend: str | None = None, record: str | None = None
    ) -> None:
        super().__init__(app)
        self.friends = PolledRequest(app.online.friends)
        self.request = PendingRequest(self._on_error)
        self._friend, self._friend_pages = friend, Paginator("friends", 7)
        self._runs = RunPicker(app, can_send_as_challenge, record)
        self._status = "", theme.SILVER

    def update(self, seconds: float) -> None:
        self.friends.update(seconds)
        self.request.update()

    def draw(self, ui: Ui) -> None:
        text = tr("They play the same seed and hero, with your ghost on the field.")
        ui.heading(tr("Challenge a friend"), text, y=60)
        record = self._runs.draw(ui, Box(140, 140, 520, 500))
        run = self.app.online.outbox[record.id].run if record else None
        friend = self._draw_friends(ui, ui.section(Box(672, 140, 468, 500), tr("Which friend?")))
        send = partial(self._send, friend, run) if friend and run else None
        ui.button(Box(940, 654, 300, 50), tr("Send"), send, main=True)
        status, colour = self._status
        ui.text(status, Box(226, 652, 700, 52), theme.BODY.coloured(colour), "centre", wrap=True)
        self.draw_back_button(ui)

    def _draw_friends(self, ui: Ui, area: Box) -> protocol.PlayerInfo | None:
        """Returns the selected friend."""
        if not (lists := self.friends.value):
            draw_loading(ui, area, self.friends)
            return None
        if not lists.friends:
            how = tr("Give a friend your code, or add theirs.")
            draw_empty_message(ui, area, tr("You have no friends here yet."), how)
            return None
        chosen = next((item for item in lists.friends if item.id == self._friend), lists.friends[0])
        for row, friend in self._friend_pages.cells(ui, area, lists.friends):
            choose = partial(setattr, self, "_friend", friend.id)
            draw_row(ui, FocusTarget(f"friend {friend.id}", row, choose), friend is chosen)
            ui.text(friend.name, row.column(18, row.w - 66), NAME_STYLE)
            ui.gem(row.right - 24, row.cy, 14, theme.GOLD if friend is chosen else theme.SLATE)
        return chosen

    def _send(self, friend: protocol.PlayerInfo, run: str) -> None:
        def sent(_: protocol.ChallengeList) -> None:
            self._status = tr("{name} has been challenged.", name=friend.name), theme.LIME
            self.app.audio.play_cue("unlock")

        self._status = tr("Waiting for the server…"), theme.SILVER
        self.request.start(partial(self.app.online.challenge, friend.id, run), sent)

    def _on_error(self, cause: ErrorCause) -> None:
        self._status = error_text(cause), theme.ORANGE
        self.app.audio.play_cue("denied")
