"""The monsters sorted into square cells, to find neighbours without testing every pair."""

import numpy as np

from components.store.table import Floats, Ints

CELL = 8.0
LEFT, BOTTOM = -336.0, -176.0
COLUMNS, ROWS = 112, 44


def column_of(x: Floats) -> Ints:
    """The outermost cells stay empty, so that every monster has neighbours on all sides."""
    return _cell(x - LEFT, COLUMNS)


def row_of(y: Floats) -> Ints:
    return _cell(y - BOTTOM, ROWS)


class Grid:
    def __init__(self, x: Floats, y: Floats) -> None:
        self.cells = column_of(x) * ROWS + row_of(y)
        self.counts = np.bincount(self.cells, minlength=COLUMNS * ROWS)

    def near(self, x: Floats, y: Floats, reach: Floats) -> tuple[Ints, Ints]:
        """How many monsters are about each point, and all their rows, point after point. They
        include every one within `reach`."""
        order = self.cells.astype(np.uint16).argsort(kind="stable")
        ends = self.counts.cumsum()
        first = column_of(x - reach)
        strips = column_of(x + reach) - first + 1
        column = runs(first, strips) * ROWS
        start = ends[column + row_of(y - reach).repeat(strips) - 1]
        lengths = ends[column + row_of(y + reach).repeat(strips)] - start
        return np.add.reduceat(lengths, strips.cumsum() - strips), order[runs(start, lengths)]


def _cell(along: Floats, cells: int) -> Ints:
    along *= 1 / CELL
    return along.clip(1, cells - 2, out=along).astype(np.int64)


def runs(starts: Ints, lengths: Ints) -> Ints:
    """Every number of every run `start..start + length`."""
    numbers: Ints = (starts - lengths.cumsum() + lengths).repeat(lengths)
    numbers += np.arange(len(numbers))
    return numbers
