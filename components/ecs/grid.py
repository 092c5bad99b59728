"""The monsters sorted into square cells, to find neighbours without testing every pair."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from components.ecs.table import Floats, Ints

CELL_BITS = 3
CELL = 1 << CELL_BITS
LEFT, BOTTOM = -336.0, -176.0
COLUMNS, ROWS = 112, 44

Cells = NDArray[np.int16]
"""Narrow, so that numpy adds many at a time, and sorts them by radix."""

_CORNER = np.array([[LEFT], [LEFT], [BOTTOM], [BOTTOM]])
_SPAN = np.array([[COLUMNS], [COLUMNS], [ROWS], [ROWS]], np.float64)


def cell_x(x: Floats) -> Cells:
    """The outermost cells stay empty, so that every monster has neighbours on all sides."""
    return _cell(x - LEFT, COLUMNS)


def cell_y(y: Floats) -> Cells:
    return _cell(y - BOTTOM, ROWS)


class Grid:
    def __init__(self, x: Floats, y: Floats, excluded: Ints | None = None) -> None:
        """The rows in `excluded` go to a corner, where no search looks."""
        self.cells = cell_x(x) * ROWS + cell_y(y)
        if excluded is not None:
            self.cells[excluded] = 0
        self.counts = np.bincount(self.cells, minlength=COLUMNS * ROWS)

    def strips(self, x: Floats, y: Floats, reach: Floats) -> tuple[Ints, Ints]:
        """The starts and lengths of the upright strips that hold every monster within reach of
        a point. `[n, p]` is point p's nth from the left, and is empty if p has fewer."""
        sides = np.array((x - reach, x + reach, y - reach, y + reach))
        left, right, bottom, top = _cell(sides - _CORNER, _SPAN).astype(np.int64)
        wide = right - left
        nth = np.arange(wide.item(wide.argmax()) + 1)[:, None]
        feet, ends = (left + nth) * ROWS, self.counts.cumsum()
        starts = ends.take(feet + (bottom - 1), mode="clip")
        lengths = ends.take(feet + top, mode="clip") - starts
        lengths[nth > wide] = 0
        return starts, lengths

    def rows_in(self, starts: Ints, lengths: Ints) -> Ints:
        """The monsters in some strips, strip after strip."""
        return self._order.take(concat_ranges(starts, lengths), mode="clip")

    @cached_property
    def _order(self) -> Ints:
        return self.cells.argsort(kind="stable")


def _cell(along: Floats, cells: Floats | float) -> Cells:
    whole = along.clip(CELL, (cells - 2) * CELL, out=along).astype(np.int16)
    whole >>= CELL_BITS
    return whole


def concat_ranges(starts: Ints, lengths: Ints) -> Ints:
    """Joins `range(start, start + length)` for each start and length."""
    numbers: Ints = (starts - lengths.cumsum() + lengths).repeat(lengths)
    numbers += np.arange(len(numbers))
    return numbers
