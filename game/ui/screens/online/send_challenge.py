"""Sending a friend one of the player's ranked runs."""

from functools import partial

from game.online import ErrorCause, protocol
from game.online.challenges import can_send_as_challenge
from game.ui.common.server.error_text import cause_words
from game.ui.common.server.lists import NAME, RECENT, draw_nothing, draw_row, draw_run, draw_wait
from game.ui.common.server.requests import PendingRequest, PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen


class SendChallengeScreen(Screen):
    dims = 0.86

    def __init__(
        self, app: AppContext, friend: str | None = None, record: str | None = None
    ) -> None:
        super().__init__(app)
        self.friends, self.errand = PolledRequest(app.online.friends), PendingRequest(self._refused)
        self._friend, self._record = friend, record
        self._recent = app.profile.history.recent(RECENT)
        self._friend_pages, self._run_pages = Paginator("friends", 7), Paginator("runs", 7)
        self._said = "", theme.SILVER

    def update(self, seconds: float) -> None:
        self.friends.update(seconds)
        self.errand.update()

    def draw(self, ui: Ui) -> None:
        words = tr("They play the same seed and hero, with your ghost on the field.")
        ui.heading(tr("Challenge a friend"), words, y=60)
        run = self._runs(ui, ui.section(Box(140, 140, 520, 500), tr("With which run?")))
        friend = self._friends(ui, ui.section(Box(672, 140, 468, 500), tr("Which friend?")))
        send = partial(self._send, friend, run) if friend and run else None
        ui.button(Box(940, 654, 300, 50), tr("Send"), send, main=True)
        said, colour = self._said
        ui.text(said, Box(226, 652, 700, 52), theme.BODY.coloured(colour), "centre", wrap=True)
        self.back_button(ui)

    def _runs(self, ui: Ui, room: Box) -> str | None:
        """Gives the server's id of the chosen one."""
        held = {
            key: parcel.run
            for key, parcel in self.app.online.outbox.items()
            if can_send_as_challenge(parcel)
        }
        if not (records := [record for record in self._recent if record.id in held]):
            how = tr("Finish a ranked run, and it is listed here.")
            draw_nothing(ui, room, tr("The server has none of your runs."), how)
            return None
        chosen = self._record if self._record in held else records[0].id
        for row, record in self._run_pages.cells(ui, room, records):
            choose = partial(setattr, self, "_record", record.id)
            draw_row(ui, FocusTarget(f"run {record.id}", row, choose), record.id == chosen)
            draw_run(ui, self.app, row, record)
            ui.gem(row.right - 24, row.cy, 14, theme.GOLD if record.id == chosen else theme.SLATE)
        return held[chosen]

    def _friends(self, ui: Ui, room: Box) -> protocol.PlayerInfo | None:
        if not (lists := self.friends.value):
            draw_wait(ui, room, self.friends)
            return None
        if not lists.friends:
            how = tr("Give a friend your code, or add theirs.")
            draw_nothing(ui, room, tr("You have no friends here yet."), how)
            return None
        chosen = next((one for one in lists.friends if one.id == self._friend), lists.friends[0])
        for row, friend in self._friend_pages.cells(ui, room, lists.friends):
            choose = partial(setattr, self, "_friend", friend.id)
            draw_row(ui, FocusTarget(f"friend {friend.id}", row, choose), friend is chosen)
            ui.text(friend.name, row.column(18, row.w - 66), NAME)
            ui.gem(row.right - 24, row.cy, 14, theme.GOLD if friend is chosen else theme.SLATE)
        return chosen

    def _send(self, friend: protocol.PlayerInfo, run: str) -> None:
        def sent(_: protocol.ChallengeList) -> None:
            self._said = tr("{name} has been challenged.", name=friend.name), theme.LIME
            self.app.audio.play_cue("unlock")

        self._said = tr("Waiting for the server…"), theme.SILVER
        self.errand.start(partial(self.app.online.challenge, friend.id, run), sent)

    def _refused(self, cause: ErrorCause) -> None:
        self._said = cause_words(cause), theme.ORANGE
        self.app.audio.play_cue("denied")
