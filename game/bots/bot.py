"""What a bot is, and how it plays a run."""

from typing import Protocol

from components.choices import Answer, DraftChoice
from components.config import Input
from components.units import ticks
from game.result import Result
from game.run import Run


class Bot(Protocol):
    def act(self, run: Run) -> Input: ...

    def choose(self, run: Run) -> Answer: ...


class IdleBot:
    """Stands still, and takes the first card."""

    def __init__(self, seed: int) -> None:
        pass

    def act(self, run: Run) -> Input:
        return Input()

    def choose(self, run: Run) -> Answer:
        return Answer("pick" if isinstance(run.choice, DraftChoice) else "leave")


def play(run: Run, bot: Bot, seconds: float | None = None) -> Result:
    """Plays until the run ends, or has lasted this long."""
    last = None if seconds is None else ticks(seconds)
    while run.outcome is None and (last is None or run.tick < last):
        if run.choice:
            run.answer(bot.choose(run))
        else:
            run.step(bot.act(run))
    return run.result()
