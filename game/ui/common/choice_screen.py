"""The base class of the screens at which a run waits for an answer."""

from functools import partial

from components.choices import Answer
from game.ui.common.seat_widgets import draw_badge
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.lineup import PlayerDevice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.routes.run import ChoiceHost
from game.ui.screen import Screen

_CLOSING_VERBS = ("pick", "accept", "gems", "spot", "leave", "retreat")


class ChoiceScreen(Screen):
    delays_input = True

    def __init__(self, app: AppContext, battle: ChoiceHost) -> None:
        super().__init__(app)
        self.battle, self.run, self.view = battle, battle.run, battle.run.views[battle.run.chooser]

    @property
    def owner(self) -> PlayerDevice | None:
        return self.battle.deciding_device()

    def press_by(self, device: PlayerDevice, control: Control) -> bool:
        """The other players of a party can only pause."""
        if self.owner in (None, device):
            return False
        if "pause" in self.app.lineup.bindings(device).commands(control):
            self.battle.pause()
        return True

    def interrupt(self) -> None:
        if self.owner:
            self.battle.pause()

    def draw_owner(self, ui: Ui) -> None:
        """In a party, says who decides."""
        if self.owner and (seat := self.app.lineup.seat_of(self.owner)) is not None:
            draw_badge(ui, 36, 34, seat)
            text = tr("Player {number} decides", number=seat + 1)
            ui.text(text, Box(62, 20, 220, 28), theme.HEADING.coloured(theme.SEATS[seat]))

    def offer(self, answer: Answer) -> Callback | None:
        """Returns a callback that gives this answer, or None if the run would refuse it."""
        return partial(self.give, answer) if self.run.can(answer) else None

    def give(self, answer: Answer) -> None:
        """Answers the run, and closes the screen if that ends the choice."""
        self.battle.answer(answer)
        if answer.verb in _CLOSING_VERBS:
            self.app.router.pop()

    def command(self, name: str) -> bool:
        if name == "pause":
            self.battle.pause()
        return name == "pause"
