"""A finished run's way to the server, and how it stands."""

from game.online import PendingUpload
from game.online.challenges import can_send_as_challenge
from game.profile import RunRecord
from game.replay import Replay
from game.run import Run
from game.ui.common.server.error_text import cause_words
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes import SendChallengeRoute

STATES = {
    "waiting": (phrase("Waiting to be sent"), theme.ORANGE),
    "pending": (phrase("Being verified"), theme.SKY),
    "verified": (phrase("Verified"), theme.LIME),
    "rejected": (phrase("Refused"), theme.DANGER),
}
CORNER = Box(956, 14, 300, 86)
"""Of the results."""


def send_run(app: AppContext, record: RunRecord | None, run: Run, challenge: str | None) -> None:
    """Once, however often it is called."""
    online, counts = app.online, record and (record.ranked or challenge)
    if online.account and record and counts and record.id not in online.outbox:
        online.send_run(record.id, Replay.of(run), challenge)


def draw_sent(ui: Ui, app: AppContext, record: RunRecord | None) -> None:
    if record and (parcel := app.online.outbox.get(record.id)):
        held = can_send_as_challenge(parcel)
        dare = (lambda: app.router.push(SendChallengeRoute(record=parcel.key))) if held else None
        note = tr("Challenge a friend with this run") if held else ""
        draw_parcel(ui, CORNER, parcel, dare, note)


def draw_parcel(ui: Ui, box: Box, parcel: PendingUpload, press: Callback | None, note: str) -> None:
    """The `note` gives way to a cause."""
    state, colour = STATES[parcel.state]
    ui.panel(box, colour, theme.NIGHT)
    if press and ui.focus.add(FocusTarget("parcel", box, press)):
        ui.focus_ring(box)
    room, words = box.inset(12, 0), cause_words(parcel.cause) or note
    title = room.row(6, 30) if words else room
    ui.gem(room.x + 8, title.cy, 13, colour)
    heading = tr("Your run: {state}", state=tr(state))
    ui.text(heading, title.column(26), theme.HEADING.sized(20).coloured(colour))
    ui.text(words, room.row(38, box.h - 42), theme.SMALL.coloured(theme.SILVER), wrap=True)
