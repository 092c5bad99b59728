"""A field's inputs and answers, as they are passed on in stretches."""

from dataclasses import dataclass, field
from itertools import groupby, islice

from components.choices import Verb
from components.config import Input
from game.input_format import stored_inputs, tick_by_tick
from game.versus.messages import MOST_ANSWERS, MOST_INPUTS, Stretch

MOST_TICKS = 3600
"""In one stretch."""


@dataclass
class PlayLog:
    inputs: list[Input] = field(default_factory=list)
    """One for each tick."""
    answers: list[tuple[int, Verb, int]] = field(default_factory=list)
    """As (tick, verb, slot)."""

    @property
    def end(self) -> tuple[int, int]:
        """How many ticks and answers it has."""
        return len(self.inputs), len(self.answers)

    def since(self, start: int, answered: int, most_inputs: int = MOST_INPUTS) -> Stretch:
        """Returns what follows that point, or as much as fits in a message. It never has an input
        without the answers that came before."""
        waiting = self.answers[answered : answered + MOST_ANSWERS + 1]
        stop = start + MOST_TICKS
        if len(waiting) > MOST_ANSWERS:
            stop = min(stop, waiting.pop()[0])
        groups = islice(groupby(self.inputs[start:stop]), most_inputs)
        held = [(len(list(ticks)), pressed) for pressed, ticks in groups]
        stop = start + sum(count for count, _ in held)
        answers = [answer for answer in waiting if answer[0] <= stop]
        return Stretch(start=start, answered=answered, inputs=stored_inputs(held), answers=answers)

    def extend(self, stretch: Stretch) -> bool:
        """Adds what is new in the stretch. Returns False, and adds nothing, if it leaves a gap."""
        ticks, answers = self.end
        if stretch.start > ticks or stretch.answered > answers:
            return False
        stop = stretch_end(stretch)[0] - stretch.start
        self.inputs += islice(tick_by_tick(stretch.inputs), ticks - stretch.start, stop)
        self.answers += stretch.answers[answers - stretch.answered :]
        return True


def stretch_end(stretch: Stretch) -> tuple[int, int]:
    """Returns the tick and the number of answers at which the next stretch starts."""
    ticks = min(sum(held for held, _ in stretch.inputs), MOST_TICKS)
    return stretch.start + ticks, stretch.answered + len(stretch.answers)
