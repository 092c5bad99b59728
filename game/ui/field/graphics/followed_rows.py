"""Says which creatures the sprites and areas that are being added belong to."""

from typing import Self

from components.ecs.table import Ints

NO_ROW = -1


class FollowedRows:
    """`with layers.following(rows):` marks what is added in the block, for `KeptDrawing` to move.
    `rows` is one row for all, or one for each sprite of every array."""

    def __init__(self) -> None:
        self.rows: Ints | int = NO_ROW
        self._outer: list[Ints | int] = []

    def __call__(self, rows: Ints | int) -> Self:
        self._outer.append(self.rows)
        self.rows = rows
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.rows = self._outer.pop()
