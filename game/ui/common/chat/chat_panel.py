"""A chat: its lines, writing in it, and what can be done about a line or its author."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.online import MAX_TEXT_LENGTH
from game.online.api.moderation import ReportKind
from game.ui.common.chat.chat_log import ChatLine, ChatLog
from game.ui.common.chat.ignoring import RoomIgnoring, ServerIgnoring
from game.ui.common.chat.report import ask_to_report
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.text_field import TextField
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import ChatRoute, MenuRoute

__all__ = ["ChatLine", "ChatPanel"]

BUTTON_HEIGHT = 38


class ChatPanel:
    """`lines` gives the chat's lines, oldest first, and `send` may return a `BackgroundRequest`.

    `room` is the code of a room on the joined server. With None there is no server to keep a block
    or take a report, so it offers only Mute."""

    def __init__(
        self,
        app: AppContext,
        lines: Callable[[], Sequence[ChatLine]],
        send: Callable[[str], object],
        room: str | None,
    ) -> None:
        self.app, self._lines, self._send, self._room = app, lines, send, room
        self.me = app.online.account.id if app.online.account else ""
        """The author who is the player."""
        self.ignoring = RoomIgnoring() if room is None else ServerIgnoring(app)
        self._log, self._draft = ChatLog(self._open_menu), TextField(MAX_TEXT_LENGTH["message"])

    def update(self, seconds: float) -> None:
        self.ignoring.update(seconds)

    def audible(self) -> list[ChatLine]:
        """The lines whose authors are neither muted nor blocked."""
        return [line for line in self._lines() if not self.ignoring.hides(line.author)]

    def draw(self, ui: Ui, box: Box) -> None:
        buttons = box.row(box.h - BUTTON_HEIGHT, BUTTON_HEIGHT)
        width = min(box.w * 0.4, 260)
        ui.button(buttons.column(-width), tr("Write"), self.write, main=True)
        self._log.draw(ui, box.row(0, box.h - BUTTON_HEIGHT - 8), self.audible())
        self._log.draw_paging(ui, buttons.column(0, min(box.w - width - 8, 240)))

    def write(self, in_play: bool = False) -> None:
        def draw_lines(ui: Ui, box: Box) -> None:
            self._log.draw(ui, box, self.audible())

        self._log.show_newest()
        self.app.router.push(ChatRoute(self._draft, self._send, self.update, draw_lines, in_play))

    def open_player_menu(
        self, player: str, name: str, extra: Mapping[str, Callback] | None = None
    ) -> None:
        """Offers to mute, block or report a player, after the `extra` entries."""
        options = self._options(player, name, "player", player)
        self.app.router.push(MenuRoute(name, "", {**(extra or {}), **options}))

    def report_subject(self, line: ChatLine) -> tuple[ReportKind, str]:
        return "room_message", f"{self._room}.{line.id}"

    def extra_options(self, line: ChatLine) -> dict[str, Callback]:
        return {}

    def _open_menu(self, line: ChatLine) -> None:
        options = self._options(line.author, line.name, *self.report_subject(line))
        self.app.router.push(MenuRoute(line.name, line.text, options | self.extra_options(line)))

    def _options(
        self, player: str, name: str, kind: ReportKind, subject: str
    ) -> dict[str, Callback]:
        if player == self.me:
            return {}
        options = self.ignoring.options(player, name)
        if isinstance(self.ignoring, ServerIgnoring):
            options[tr("Report")] = partial(ask_to_report, self.app, kind, subject)
        return options
