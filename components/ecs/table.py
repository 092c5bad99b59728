"""A dense table with one row for each entity, and one numpy array for each column."""

from collections.abc import Sequence
from inspect import get_annotations
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

MOST_COUNTS_KEPT = 64
STAGGER = 40
"""Keeps the block's width off the powers of two, at which a row's columns evict each other from
the processor's cache."""


class Table:
    """Each attribute declared as `Floats` or `Ints` is a column, and reads as a view of the live
    rows. Write into it (`t.x[:] = ...`); never rebind it.

    All columns share one block, so that rows move in one numpy call."""

    entity: Ints
    dead: Ints
    """1 from `mark_dead` until the last system of the tick removes its row."""

    def __init__(self) -> None:
        declared = [c for kind in type(self).__mro__[::-1] for c in get_annotations(kind).items()]
        self._float_names = [name for name, kind in declared if kind == Floats]
        self._int_names = [name for name, kind in declared if kind == Ints]
        self.count, self.any_dead = 0, False
        self.extra_columns: dict[str, int] = {}
        self._extra_views: dict[tuple[str, type[Any]], NDArray[Any]] = {}
        self._use_block(np.zeros((len(self._float_names + self._int_names), 64), np.int64))

    def add(self, entities: Sequence[int] | Ints, **values: Any) -> slice:
        """Appends a row for each entity. Columns that are not given are zero."""
        rows = slice(self.count, self.count + len(entities))
        while rows.stop > self._block.shape[1]:
            self._use_block(np.pad(self._block, ((0, 0), (0, self._block.shape[1] + STAGGER))))
        self._block[:, rows] = 0
        self._resize(rows.stop)
        self.entity[rows] = entities
        for name, value in values.items():
            getattr(self, name)[rows] = value
        return rows

    def add_column(self, name: str) -> None:
        """Adds a column of zeros that the class does not declare, unless it is there already."""
        if name not in self.extra_columns:
            self._use_block(np.vstack((self._block, np.zeros_like(self._block[:1]))))
            self.extra_columns[name] = len(self.ints) - 1

    def extra_column(self, name: str, dtype: type[Any] = np.int64) -> NDArray[Any]:
        if (view := self._extra_views.get((name, dtype))) is None:
            view = self.ints[self.extra_columns[name], : self.count].view(dtype)
            self._extra_views[name, dtype] = view
        return view

    def row(self, entity: int) -> int:
        """Raises `KeyError` once the entity is gone."""
        if not len(found := (self.entity == entity).nonzero()[0]):
            raise KeyError(entity)
        return int(found[0])

    def mark_dead(self, rows: Ints | int) -> None:
        self.dead[rows] = 1
        self.any_dead = True

    def remove_dead(self) -> list[int]:
        """Removes the dead rows. Returns the entities that esper should now delete."""
        raise NotImplementedError

    def _compact(self) -> tuple[Ints, Ints]:
        """Fills the holes from the end. Returns the entities removed, and the rows filled."""
        dead = self.dead > 0
        ended = dead.nonzero()[0]
        removed = self.entity[ended]
        count = self.count - len(ended)
        movers = (~dead[count:]).nonzero()[0]
        holes = ended[: len(movers)]
        if len(holes):
            movers += count
            self._block[:, holes] = self._block.take(movers, axis=1)
        self.any_dead = False
        self._resize(count)
        return removed, holes

    def _use_block(self, block: Ints) -> None:
        self._block, split = block, len(self._float_names)
        self.floats: Floats = block[:split].view(np.float64)
        self.ints: Ints = block[split:]
        self._views_by_count: dict[int, dict[str, Any]] = {}
        self._resize(self.count)

    def _resize(self, count: int) -> None:
        """A count comes round again and again, so its views are kept."""
        if count not in self._views_by_count:
            if len(self._views_by_count) >= MOST_COUNTS_KEPT:
                self._views_by_count.clear()
            self._views_by_count[count] = self._views_of(count)
        self.count = count
        vars(self).update(self._views_by_count[count])

    def _views_of(self, count: int) -> dict[str, Any]:
        """Returns the attributes that depend on the number of rows."""
        return {
            "_extra_views": {},
            **dict(zip(self._float_names, self.floats[:, :count], strict=False)),
            **dict(zip(self._int_names, self.ints[:, :count], strict=False)),
        }
