"""A run's inputs and answers, and its state hashes along the way."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from components.choices import Answer, Verb
from components.config import Input

HASH_EVERY = 600
"""Ticks between state hashes."""


@dataclass
class Recording:
    inputs: list[list[tuple[int, Input]]]
    """For each seat, each input after the number of ticks in a row that it was given."""
    answers: list[tuple[int, Verb, int] | tuple[int, Verb, int, int]] = field(default_factory=list)
    """As (tick, verb, slot), and then the seat unless it is the first."""
    hashes: list[str] = field(default_factory=list)

    def add_inputs(self, inputs: Sequence[Input]) -> None:
        for recorded, pressed in zip(self.inputs, inputs, strict=True):
            if recorded and recorded[-1][1] == pressed:
                recorded[-1] = (recorded[-1][0] + 1, pressed)
            else:
                recorded.append((1, pressed))

    def add_answer(self, tick: int, answer: Answer, seat: int) -> None:
        self.answers.append((tick, *answer, seat) if seat else (tick, *answer))

    @staticmethod
    def wants_hash(tick: int) -> bool:
        return tick % HASH_EVERY == 0
