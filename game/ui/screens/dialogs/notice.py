"""Messages that the player must read, such as bad settings or a crash."""

from collections.abc import Sequence

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen


class NoticeScreen(Screen):
    def __init__(self, app: AppContext, title: str, lines: Sequence[str]) -> None:
        super().__init__(app)
        self.title, self.lines = title, lines
        self._pages = Paginator("lines", rows=min(max(len(lines), 2), 5))

    def close(self) -> None:
        self.app.router.pop()

    def draw(self, ui: Ui) -> None:
        box = Box.around(640, 330, 940, 110 + 76 * min(max(len(self.lines), 2), 5))
        ui.button(Box.around(640, box.bottom + 44, 240, 46), tr("Continue"), self.close, main=True)
        for cell, line in self._pages.cells(ui, ui.section(box, self.title), self.lines):
            ui.text(line, cell, theme.BODY.sized(18), wrap=True)

    def command(self, name: str) -> bool:
        if name == "back":
            self.close()
        return name == "back"


class CrashScreen(NoticeScreen):
    delays_input = True

    def __init__(self, app: AppContext, lines: Sequence[str]) -> None:
        super().__init__(app, tr("Something went wrong"), lines)

    def close(self) -> None:
        self.app.to_title()
