"""The base class of every screen."""

from data.content import Content
from game.run import Run
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.lineup import PlayerDevice
from game.ui.kit.box import Box
from game.ui.kit.focus import Focus
from game.ui.kit.widgets import Ui

INPUT_DELAY = 0.45


class Screen:
    """Only the top screen of the stack is updated, drawn and given commands."""

    delays_input = False
    """Whether it ignores input until `INPUT_DELAY` seconds have passed with no press."""
    dim_alpha = 0.8
    """How much it darkens the field."""
    is_gameplay = False
    """Whether the run is in motion: keys steer the hero, and the garbage collector is off."""
    takes_text = False
    """Whether it has a text field, so that an input method may take the keys."""
    tells_players_apart = False
    """Whether each player of a party has a part of it, and `press_by` handles their presses."""

    fades_in = True
    """Whether it fades in from black when it replaces all other screens."""
    shown_run: Run | None = None
    """The run to draw on the field while it is the bottom screen."""

    def __init__(self, app: AppContext) -> None:
        self.app = app
        self.focus = Focus()
        self.age = 0.0
        self._accepts_input_from = INPUT_DELAY if self.delays_input else 0.0

    @property
    def content(self) -> Content:
        return self.app.content

    @property
    def owner(self) -> PlayerDevice | None:
        """In a party, the device of the one player who may use it. None lets everyone."""
        return None

    @property
    def accepts_input(self) -> bool:
        return self.age >= self._accepts_input_from

    def restart_input_delay(self) -> None:
        self._accepts_input_from = self.age + INPUT_DELAY

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Called each frame, with the time since the last."""

    def update_covered(self, seconds: float) -> None:
        """Called each frame in place of `update`, while it is the bottom screen under others."""

    def draw_over(self, ui: Ui) -> None:
        """Draws over the top screen, while it is the bottom screen under others."""

    def resume(self) -> None:
        """Called when the screen above it closes."""

    def on_close(self) -> None:
        """Called when it leaves the stack."""

    def on_exit(self) -> None:
        """Called on the bottom screen when the game closes."""

    def typed(self, text: str) -> None:
        """Called with text that was typed or pasted."""

    def interrupt(self) -> None:
        """Called when the window loses the focus or a pad is unplugged."""

    def press_by(self, device: PlayerDevice, control: Control) -> bool:
        """Sees a press first, with whose it is. Returns whether it handled the press."""
        return False

    def capture(self, control: Control) -> bool:
        """Sees a press before it becomes a command. Returns whether it handled the press."""
        return False

    def command(self, name: str) -> bool:
        """Called with a command that is no widget's shortcut. Returns whether it handled it."""
        return False

    def click(self) -> None:
        """Called for a click that hits no widget."""

    def draw_back_button(self, ui: Ui) -> None:
        ui.button(Box(40, 656, 170, 42), tr("Back"), self.app.router.pop, "back")
