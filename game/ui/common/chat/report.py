"""Reporting something to the server's host."""

from functools import partial

from game.online.api.moderation import ReportKind, ReportReason, report
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.routes.dialogs import MenuRoute, ServerWaitRoute

_REASONS: dict[ReportReason, str] = {
    "abuse": phrase("Abuse"),
    "spam": phrase("Spam"),
    "cheating": phrase("Cheating"),
    "other": phrase("Something else"),
}


def ask_to_report(app: AppContext, kind: ReportKind, subject: str) -> None:
    def confirm(_: object) -> None:
        app.router.push(MenuRoute(tr("Reported"), tr("Thank you. The server's host can read it.")))

    def send(reason: ReportReason) -> None:
        app.router.push(ServerWaitRoute(report(app.online, kind, subject, reason), confirm))

    text = tr("The server's host gets a copy of it, with your name. Nobody else is told.")
    options = {tr(label): partial(send, reason) for reason, label in _REASONS.items()}
    app.router.push(MenuRoute(tr("What is wrong with it?"), text, options))
