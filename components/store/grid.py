"""The monsters sorted into square cells, to find neighbours without testing every pair."""

import numpy as np

from components.store.table import Floats, Ints

CELL = 8.0
LEFT, BOTTOM = -336.0, -176.0
COLUMNS, ROWS = 112, 44


def column_of(x: Floats) -> Ints:
    """The outermost cells stay empty, so that every monster has neighbours on all sides."""
    return np.minimum(np.maximum((x - LEFT) / CELL, 1), COLUMNS - 2).astype(np.int64)


def row_of(y: Floats) -> Ints:
    return np.minimum(np.maximum((y - BOTTOM) / CELL, 1), ROWS - 2).astype(np.int64)


class Grid:
    def __init__(self, x: Floats, y: Floats) -> None:
        self.cells = column_of(x) * ROWS + row_of(y)
        self.counts = np.bincount(self.cells, minlength=COLUMNS * ROWS)

    def near(self, x: Floats, y: Floats, reach: Floats) -> tuple[Ints, Ints]:
        """Pairs (point, monster row), by point, that include all within `reach` of each point."""
        order = self.cells.astype(np.uint16).argsort(kind="stable")
        ends = self.counts.cumsum()
        first = column_of(x - reach)
        point, column = _runs(first, column_of(x + reach) - first + 1)
        column *= ROWS
        start = ends[column + row_of(y - reach)[point] - 1]
        strip, place = _runs(start, ends[column + row_of(y + reach)[point]] - start)
        return point[strip], order[place]


def _runs(starts: Ints, lengths: Ints) -> tuple[Ints, Ints]:
    """Every number of every run `start..start + length`, beside the index of its run."""
    run = np.arange(len(starts)).repeat(lengths)
    return run, np.arange(len(run)) + (starts - lengths.cumsum() + lengths)[run]
