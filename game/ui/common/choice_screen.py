"""What the screens of a run's choices have in common."""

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
        """What gives this answer, if the run would take it."""
        return partial(self.give, answer) if self.run.can(answer) else None

    def give(self, answer: Answer) -> None:
        self.battle.answer(answer)
        if answer.verb in _CLOSING_VERBS:
            self.app.router.pop()

    def command(self, name: str) -> bool:
        if name == "pause":
            self.battle.pause()
        return name == "pause"
