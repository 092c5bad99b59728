"""Packs a series of choices into one integer, with no wasted bits.

Each choice is one digit, whose base is the number of options that there were.
"""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class ChoiceWriter:
    def __init__(self) -> None:
        self._number, self._scale = 0, 1

    def write(self, choice: T, options: Sequence[T]) -> None:
        self._number += self._scale * options.index(choice)
        self._scale *= len(options)

    def write_flag(self, flag: bool) -> None:
        self.write(flag, (False, True))

    def finish(self, last: int) -> int:
        """The packed number. It ends with `last`, which may be of any size."""
        return self._number + self._scale * last


class ChoiceReader:
    """Reads choices back, given the same options in the same order."""

    def __init__(self, number: int) -> None:
        self.rest = number
        """What is still unread. After the last choice, it is the writer's `last`."""

    def read(self, options: Sequence[T]) -> T:
        self.rest, index = divmod(self.rest, len(options))
        return options[index]

    def read_flag(self) -> bool:
        return self.read((False, True))
