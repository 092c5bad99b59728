"""Uploads a finished run, and draws the state of the upload."""

from game.online import PendingUpload
from game.online.challenges import can_send_as_challenge, should_upload
from game.profile import RunRecord
from game.replay import Replay
from game.run import Run
from game.ui.common.server.error_text import error_text
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.online import SendChallengeRoute

UPLOAD_STATES = {
    "waiting": (phrase("Waiting to be sent"), theme.ORANGE),
    "pending": (phrase("Being verified"), theme.SKY),
    "verified": (phrase("Verified"), theme.LIME),
    "rejected": (phrase("Refused"), theme.DANGER),
}
RESULTS_CORNER = Box(956, 14, 300, 86)
"""Where the results screen shows the upload."""


def upload_run(app: AppContext, record: RunRecord | None, run: Run, challenge: str | None) -> None:
    if record and should_upload(app.online, record.id, record.ranked, challenge):
        app.online.send_run(record.id, Replay.of(run), challenge)


def draw_run_upload(ui: Ui, app: AppContext, record: RunRecord | None) -> None:
    if record and (upload := app.online.outbox.get(record.id)):
        can_challenge = can_send_as_challenge(upload) and not record.config.party
        challenge = (
            (lambda: app.router.push(SendChallengeRoute(record=upload.key)))
            if can_challenge
            else None
        )
        note = tr("Challenge a friend with this run") if can_challenge else ""
        draw_upload_status(ui, RESULTS_CORNER, upload, challenge, note)


def draw_upload_status(
    ui: Ui, box: Box, upload: PendingUpload, press: Callback | None, note: str
) -> None:
    """An error is shown in place of the `note`."""
    state, colour = UPLOAD_STATES[upload.state]
    ui.panel(box, colour, theme.NIGHT)
    if press and ui.focus.add(FocusTarget("upload", box, press)):
        ui.focus_ring(box)
    area, text_box = box.inset(12, 0), error_text(upload.cause) or note
    title = area.row(6, 30) if text_box else area
    ui.gem(area.x + 8, title.cy, 13, colour)
    heading = tr("Your run: {state}", state=tr(state))
    ui.text(heading, title.column(26), theme.HEADING.sized(20).coloured(colour))
    ui.text(text_box, area.row(38, box.h - 42), theme.SMALL.coloured(theme.SILVER), wrap=True)
