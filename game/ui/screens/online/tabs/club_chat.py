"""A club's live chat."""

from functools import partial

from game.online import BackgroundRequest, protocol
from game.online.api.moderation import ReportKind
from game.ui.common.chat.chat_panel import ChatLine, ChatPanel
from game.ui.common.chat.ignoring import ServerIgnoring
from game.ui.common.server.requests import POLL_SECONDS, PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.focus import Callback
from game.ui.routes.dialogs import QuestionRoute, ServerWaitRoute

LIVE_SECONDS = 0.25
"""The pause between one wait for a change and the next."""


class ClubChat(ChatPanel):
    """It also keeps the rest of the club up to date, since one request brings both."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app, self._wall, app.online.post, None)
        self.club: PolledRequest[protocol.ClubInfo] = PolledRequest(self._wait_for_change)
        self.ignoring = ServerIgnoring(app)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.club.interval = LIVE_SECONDS if self._stamp() else POLL_SECONDS
        self.club.update(seconds)

    def report_subject(self, line: ChatLine) -> tuple[ReportKind, str]:
        return "message", line.id

    def extra_options(self, line: ChatLine) -> dict[str, Callback]:
        if self.club.value and self.me in (self.club.value.owner, line.author):
            return {tr("Remove"): partial(self._ask_to_remove, line)}
        return {}

    def _stamp(self) -> str | None:
        """None after an error, and from a server whose chat is not live."""
        return self.club.value.stamp if self.club.value and not self.club.cause else None

    def _wait_for_change(self) -> BackgroundRequest[protocol.ClubInfo]:
        return self.app.online.club(self._stamp())

    def _wall(self) -> list[ChatLine]:
        if not (club := self.club.value):
            return []
        colours = {club.owner: theme.GOLD, self.me: theme.LIME}
        return [
            ChatLine(
                *(message.id, message.author.id, message.author.name, message.text),
                colours.get(message.author.id, theme.CREAM),
                message.posted,
            )
            for message in reversed(club.wall)
        ]

    def _ask_to_remove(self, line: ChatLine) -> None:
        app = self.app

        def remove() -> None:
            app.router.push(ServerWaitRoute(app.online.remove_message(line.id), self.club.put))

        text = tr("It goes for every member.")
        app.router.push(QuestionRoute(tr("Remove this message?"), text, tr("Remove"), remove))
