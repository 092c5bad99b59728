"""Writing one line of chat in a corner, while the fight stays in view."""

from functools import partial

from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.screens.dialogs.chat import QUICK_PHRASES, ChatScreen

PANEL = Box(8, 420, 520, 292)


class QuickChatScreen(ChatScreen):
    """It closes as soon as a line is sent."""

    dim_alpha = 0

    def draw(self, ui: Ui) -> None:
        ui.panel(PANEL, theme.SLATE, theme.NIGHT, 0.8)
        area = PANEL.inset(8)
        self.field.draw(ui, area.row(area.h - 124, 48), "line", self._submit)
        self._route.draw_lines(ui, area.row(0, area.h - 130))
        for index, words in enumerate(map(tr, QUICK_PHRASES)):
            row, column = divmod(index, 3)
            cell = area.row(area.h - 68 + row * 36, 32).spread(3, (area.w - 12) // 3, 6)[column]
            ui.button(cell, words, partial(self._send, words))

    def command(self, name: str) -> bool:
        if name == "back":
            self.app.router.pop()
        return name == "back"

    def _send(self, text: str) -> bool:
        if sent := super()._send(text):
            self.app.router.pop()
        else:
            self.app.warn(self.error)
        return sent
