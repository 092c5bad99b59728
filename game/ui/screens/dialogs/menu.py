"""A few words, and a choice of what to do."""

import math
from functools import partial

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import MenuRoute
from game.ui.screen import Screen

WIDTH = 640
_ROW = 54


class MenuScreen(Screen):
    """It closes before it calls the chosen option."""

    def __init__(self, app: AppContext, route: MenuRoute) -> None:
        super().__init__(app)
        self._route = route

    def draw(self, ui: Ui) -> None:
        text, options = self._route.text, self._route.options
        height = (
            min(round(ui.measure(text, theme.BODY, WIDTH - 36).height) + 28, 340) if text else 0
        )
        rows = math.ceil(len(options) / 2)
        box = Box.around(640, 350, WIDTH, 72 + height + (rows + 1) * _ROW)
        area = ui.section(box, self._route.title)
        if text:
            ui.text(text, area.row(0, height), theme.BODY, "centre", wrap=True)
        buttons = list(options.items())
        for row in range(rows):
            pair = buttons[row * 2 : row * 2 + 2]
            cells = area.row(height + 6 + row * _ROW, 44).spread(len(pair), 294, 12)
            for cell, (label, action) in zip(cells, pair, strict=True):
                ui.button(cell, label, partial(self._choose, action))
        close = area.row(area.h - 46, 42).inset(192, 0)
        ui.button(close, tr("Cancel") if options else tr("Back"), self.app.router.pop, "back")

    def _choose(self, action: Callback) -> None:
        self.app.router.pop()
        action()
