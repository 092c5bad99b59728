"""The base class of the screens on which a line of text is typed."""

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.text_field import TextField
from game.ui.screen import Screen


class TextEntryScreen(Screen):
    takes_text = True

    def __init__(self, app: AppContext, field: TextField) -> None:
        super().__init__(app)
        self.field, self.error = field, ""

    @property
    def problem(self) -> str:
        """What is wrong with the line, or nothing."""
        if self.field.refused:
            return tr("That is too long: the limit is {limit} characters.", limit=self.field.limit)
        return self.error

    def refuse(self, error: str) -> None:
        self.error = error
        self.app.audio.play_cue("denied")

    def typed(self, text: str) -> None:
        # The Space that opened this screen arrives as text too.
        if self.age > 0:
            self.field.type(text)
            self.focus.name = "line"

    def capture(self, control: Control) -> bool:
        self.error = ""
        return self.field.capture(control)
