"""Asks the player to write a line."""

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.text_field import BACKSPACE
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes import PromptRoute
from game.ui.screen import Screen


class PromptScreen(Screen):
    """`accept` takes the line, and gives a complaint if it will not do. `layouts` are the keys on
    the screen, each a few rows of letters."""

    takes_text = True

    def __init__(self, app: AppContext, route: PromptRoute) -> None:
        super().__init__(app)
        self._route, self.field, self._layouts = route, route.field, list(route.layouts)
        self.complaint = ""

    def typed(self, text: str) -> None:
        # The Space that opened this screen arrives as text too.
        if self.age > 0:
            self.field.type(text)
            self.focus.name = "line"

    def capture(self, control: Control) -> bool:
        self.complaint = ""
        return self.field.capture(control)

    def draw(self, ui: Ui) -> None:
        field, app = self.field, self.app
        ui.heading(self._route.title, self._route.text, y=60)
        ui.panel(box := Box(240, 144, 800, 490), theme.SLATE, theme.NIGHT, 0.96)
        room = box.inset(28)
        field.draw(ui, room.row(0, 60), "line", self._done)
        long = tr("That is too long: the limit is {limit} characters.", limit=field.limit)
        complaint = long if field.refused else self.complaint
        ui.text(complaint, room.row(66, 44), theme.BODY.coloured(theme.ORANGE), "centre")
        field.draw_keys(ui, room.row(120, 256), self._layouts[0])
        deeds = {
            tr("Paste"): lambda: field.type(app.clipboard()),
            tr("Erase"): lambda: field.type(BACKSPACE),
            tr("Clear"): field.clear,
        }
        if len(self._layouts) > 1:
            deeds[tr("Space")] = lambda: field.type(" ")
            deeds[tr("Shift")] = lambda: self._layouts.append(self._layouts.pop(0))
        places = room.row(388, 46).spread(len(deeds), room.w // len(deeds) - 8, 8)
        for place, (label, deed) in zip(places, deeds.items(), strict=True):
            ui.button(place, label, deed)
        ui.button(Box(940, 654, 300, 50), tr("Accept"), self._done, main=True)
        self.back_button(ui)

    def _done(self) -> None:
        self.complaint = self._route.accept(self.field.text.strip()) or ""
        if self.complaint:
            self.app.audio.play_cue("denied")
