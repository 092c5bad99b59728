"""What a bot is, and how it plays a run."""

from collections.abc import Callable, Sequence
from typing import Protocol

from components.choices import Answer, DraftChoice
from components.config import Input
from components.events import Event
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


def play(
    run: Run,
    bot: Bot | Sequence[Bot],
    seconds: float | None = None,
    watch: Callable[[list[Event]], None] | None = None,
) -> Result:
    """Plays until the run ends, or has lasted this long. A party takes a bot for each seat.
    `watch` is given the events of each tick and each answer."""
    bots = list(bot) if isinstance(bot, Sequence) else [bot]
    if len(bots) != len(run.views):
        raise ValueError(f"{len(run.views)} heroes need as many bots, not {len(bots)}")
    seats = [run] if len(bots) == 1 else [run.for_seat(seat) for seat in range(len(bots))]
    last = None if seconds is None else ticks(seconds)
    while run.outcome is None and (last is None or run.tick < last):
        if run.choice:
            events = run.answer(bots[run.chooser].choose(seats[run.chooser]))
        else:
            events = run.step_party([one.act(seat) for one, seat in zip(bots, seats, strict=True)])
        if watch:
            watch(events)
    return run.result()


def bots_for(run: Run, make: Callable[[int], Bot]) -> list[Bot]:
    """Returns a bot for each seat. The first has the run's seed, as it would alone."""
    return [make(run.config.seed + seat) for seat in range(len(run.views))]
