"""What a run was fed, and what it looked like along the way."""

from dataclasses import dataclass, field

from components.choices import Verb
from components.config import Input

HASH_EVERY = 600
"""Ticks between state hashes."""


@dataclass
class Recording:
    inputs: list[tuple[int, Input]] = field(default_factory=list)
    """Each input, after the number of ticks in a row that it was given."""
    answers: list[tuple[int, Verb, int]] = field(default_factory=list)
    hashes: list[str] = field(default_factory=list)

    def add_input(self, controls: Input) -> None:
        if self.inputs and self.inputs[-1][1] == controls:
            self.inputs[-1] = (self.inputs[-1][0] + 1, controls)
        else:
            self.inputs.append((1, controls))

    @staticmethod
    def wants_hash(tick: int) -> bool:
        return tick % HASH_EVERY == 0
