"""A room's chat: its panel in the lobby, and its new lines over every other screen."""

from collections.abc import Mapping

from game.online.api.moderation import ReportKind
from game.online.rooms import Member, RoomClient
from game.ui.common.chat.chat_panel import ChatLine, ChatPanel
from game.ui.common.chat.ignoring import RoomIgnoring
from game.ui.common.rooms.room_text import NOTICE_TEXT
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui

SHOWN_SECONDS, FADE_SECONDS, MOST_LINES = 8.0, 0.6, 3
IN_PLAY, OVER_MENUS = Box(8, 0, 400, 556), Box(872, 8, 400, 0)
"""Lines rise from the bottom of the first. The second has only the newest, at its top."""
TALLEST_LINE = 66
_STYLE = theme.BODY.sized(16)
_NO_ACCOUNT = "name "
"""Begins the key of an author whom no server knows. An id has no space."""


class RoomChat(ChatPanel):
    def __init__(self, app: AppContext, client: RoomClient, on_server: bool) -> None:
        code = client.ticket.code if on_server else None
        super().__init__(app, self._room_lines, client.say, code)
        self._client, self._guests = client, RoomIgnoring()
        self._ages: dict[str, float] = {}
        self._panel_in_view = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if state := self._client.state:
            self.me = _author(state.me.player, state.me.name)
        lines = self.audible()
        if any(line.id not in self._ages and line.author != self.me for line in lines):
            self.app.audio.play_cue("focus")
        self._ages = {line.id: self._ages.get(line.id, 0) + seconds for line in lines}
        for cause in self._client.take_notices():
            self.app.warn(tr(NOTICE_TEXT[cause]), 4)

    def write(self, in_play: bool = False) -> None:
        if self._client.state and not self._client.failure:
            super().write(in_play or self._client.run is not None)

    def audible(self) -> list[ChatLine]:
        return [line for line in super().audible() if not self._guests.hides(line.author)]

    def draw(self, ui: Ui, box: Box) -> None:
        self._panel_in_view = True
        super().draw(ui, box)

    def draw_new_lines(self, ui: Ui, in_play: bool) -> None:
        """Call it after each screen is drawn. It leaves alone one that has the panel."""
        in_view, self._panel_in_view = self._panel_in_view, False
        fresh = [line for line in self.audible() if self._ages.get(line.id, 0) < SHOWN_SECONDS]
        bottom = IN_PLAY.bottom
        for line in () if in_view else fresh[::-1][: MOST_LINES if in_play else 1]:
            words = ((f"{line.name}  ", line.colour), (line.text, None))
            block = ui.measure(words, _STYLE, IN_PLAY.w - 20)
            width, height = round(block.width) + 22, min(round(block.height), TALLEST_LINE) + 8
            bottom -= height + 3
            box = Box(IN_PLAY.x, bottom, width, height)
            box = box if in_play else OVER_MENUS.row(0, height).column(-width)
            left = SHOWN_SECONDS - self._ages.get(line.id, 0)
            with ui.see_through(box), ui.moved(alpha=min(1, left / FADE_SECONDS)):
                ui.panel(box, theme.SLATE, theme.INK, 0.88)
                ui.text(words, box.inset(10, 4), _STYLE, wrap=True)

    def open_member_menu(self, member: Member, extra: Mapping[str, Callback]) -> None:
        self.open_player_menu(_author(member.player, member.name), member.name, extra)

    def _options(
        self, player: str, name: str, kind: ReportKind, subject: str
    ) -> dict[str, Callback]:
        """A server can neither block nor report someone who has no account there."""
        if player.startswith(_NO_ACCOUNT) and player != self.me:
            return self._guests.options(player, name)
        return super()._options(player, name, kind, subject)

    def _room_lines(self) -> list[ChatLine]:
        return [
            ChatLine(
                str(line.number),
                _author(line.player, line.name),
                line.name,
                line.text,
                theme.RIVALS[line.seat],
            )
            for line in self._client.chat
        ]


def _author(player: str | None, name: str) -> str:
    return player or _NO_ACCOUNT + name
