"""The base class of the screens at which a run waits for an answer."""

from functools import partial

from components.choices import Answer
from game.ui.context import AppContext
from game.ui.kit.focus import Callback
from game.ui.routes import ChoiceHost
from game.ui.screen import Screen

_CLOSING_VERBS = ("pick", "accept", "gems", "spot", "leave", "retreat")


class ChoiceScreen(Screen):
    delays_input = True

    def __init__(self, app: AppContext, battle: ChoiceHost) -> None:
        super().__init__(app)
        self.battle, self.run, self.view = battle, battle.run, battle.run.view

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
