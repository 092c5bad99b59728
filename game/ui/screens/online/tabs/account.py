"""The player's account, and the runs that were sent."""

from functools import partial

from game.online import MAX_TEXT_LENGTH, Account
from game.ui.common.server.error_text import error_text
from game.ui.common.server.lists import (
    NAME_STYLE,
    RECENT_RUNS,
    draw_empty_message,
    draw_run_summary,
)
from game.ui.common.server.requests import PolledRequest
from game.ui.common.server.upload_status import UPLOAD_STATES
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.input.text_field import TextField
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import QuestionRoute, ServerPromptRoute
from game.ui.screens.online.tabs.base import OnlineTab


class AccountTab(OnlineTab):
    label, icon = phrase("Account"), icons.LANTERN

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll = PolledRequest(self.online.friends)  # Only to learn whether the server answers.
        self._pages, self._recent = Paginator("sent", 8), app.profile.history.recent(RECENT_RUNS)

    def draw_content(self, ui: Ui, box: Box) -> None:
        area, outbox = ui.section(box.column(0, 820), tr("Your runs")), self.online.outbox
        if not (records := [record for record in self._recent if record.id in outbox]):
            how = tr("Finish a ranked run, and it is listed here.")
            draw_empty_message(ui, area, tr("The server has none of your runs."), how)
        for row, record in self._pages.cells(ui, area, records):
            upload = outbox[record.id]
            state, colour = UPLOAD_STATES[upload.state]
            ui.panel(row, theme.PANEL)
            draw_run_summary(ui, self.app, row, record)
            why = error_text(upload.cause)
            ui.text(
                tr(state), row.column(390, 104), theme.LABEL.coloured(colour), "centre", wrap=True
            )
            ui.text(why, row.column(500, row.w - 508), theme.SMALL.sized(15), "centre", wrap=True)
        if account := self.online.account:
            self._draw_account(ui, ui.section(box.column(832), tr("Server")), account)

    def _draw_account(self, ui: Ui, area: Box, account: Account) -> None:
        ui.text(tr("The server's address"), area.row(4, 22), theme.LABEL)
        ui.text(account.address, area.row(28, 60), NAME_STYLE, wrap=True)
        ui.text(tr("Your name"), area.row(96, 22), theme.LABEL)
        ui.text(account.name, area.row(120, 60), NAME_STYLE, wrap=True)
        problem = error_text(self.poll.cause)
        ui.text(problem, area.row(196, 110), theme.BODY.sized(17).coloured(theme.ORANGE), wrap=True)
        rename = partial(self._rename, account)
        ui.button(area.row(area.h - 102, 42), tr("Change your name"), rename)
        ui.button(area.row(area.h - 48, 42), tr("Leave the server"), self._ask_to_leave)

    def _rename(self, account: Account) -> None:
        app, field = self.app, TextField(MAX_TEXT_LENGTH["name"], account.name)
        text = tr("As other players will see it on {address}", address=account.address)
        join = partial(self.online.join, account.address)
        app.router.push(
            ServerPromptRoute(tr("Your name"), text, field, join, lambda _: self.reload())
        )

    def _ask_to_leave(self) -> None:
        text = tr("The game stops contacting it. Your scores and friends wait for your return.")
        leave = partial(self.request.start, self.online.leave, bool)
        self.app.router.push(QuestionRoute(tr("Leave the server?"), text, tr("Leave"), leave))
