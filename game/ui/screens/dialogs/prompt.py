"""Entering a line of text, by keyboard or on-screen keys."""

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.text_field import BACKSPACE
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import PromptRoute
from game.ui.screens.dialogs.text_entry import TextEntryScreen


class PromptScreen(TextEntryScreen):
    def __init__(self, app: AppContext, route: PromptRoute) -> None:
        super().__init__(app, route.field)
        self._route, self._layouts = route, list(route.layouts)

    def draw(self, ui: Ui) -> None:
        field, app = self.field, self.app
        ui.heading(self._route.title, self._route.text, y=60)
        ui.panel(box := Box(240, 144, 800, 490), theme.SLATE, theme.NIGHT, 0.96)
        area = box.inset(28)
        field.draw(ui, area.row(0, 60), "line", self._submit)
        ui.text(self.problem, area.row(66, 44), theme.BODY.coloured(theme.ORANGE), "centre")
        field.draw_keys(ui, area.row(120, 256), self._layouts[0])
        buttons = {
            tr("Paste"): lambda: field.type(app.clipboard()),
            tr("Erase"): lambda: field.type(BACKSPACE),
            tr("Clear"): field.clear,
        }
        if len(self._layouts) > 1:
            buttons[tr("Space")] = lambda: field.type(" ")
            buttons[tr("Shift")] = lambda: self._layouts.append(self._layouts.pop(0))
        cells = area.row(388, 46).spread(len(buttons), area.w // len(buttons) - 8, 8)
        for cell, (label, action) in zip(cells, buttons.items(), strict=True):
            ui.button(cell, label, action)
        ui.button(Box(940, 654, 300, 50), tr("Accept"), self._submit, main=True)
        self.draw_back_button(ui)

    def _submit(self) -> None:
        self.error = ""
        if error := self._route.accept(self.field.text.strip()):
            self.refuse(error)
