"""A dense table with one row for each entity, and one numpy array for each column."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

_T = TypeVar("_T")


class Column(Generic[_T]):
    """Reads as a view of the live rows. Write into it (`t.x[:] = ...`); never rebind it."""

    block: ClassVar[str]

    def __set_name__(self, owner: type["Table"], name: str) -> None:
        self.name = name
        self.index = sum(column.block == self.block for column in owner.columns.values())
        owner.columns = owner.columns | {name: self}

    def __get__(self, table: "Table", owner: type) -> _T:
        # The view shadows this descriptor until the table's length changes.
        view: _T = getattr(table, self.block)[self.index, : table.count]
        table.__dict__[self.name] = view
        table.viewed.append(self.name)
        return view


class FloatColumn(Column[Floats]):
    block = "floats"


class IntColumn(Column[Ints]):
    block = "ints"


class Table:
    """All columns of a type share one block, so that a row moves in two numpy calls."""

    columns: ClassVar[dict[str, Column[Any]]] = {}

    entity = IntColumn()
    gone = IntColumn()
    """1 from an entity's end until the last system of the tick removes its row."""

    def __init__(self) -> None:
        ints = sum(column.block == "ints" for column in self.columns.values())
        self.floats = np.zeros((len(self.columns) - ints, 64), np.float64)
        self.ints = np.zeros((ints, 64), np.int64)
        self.count = 0
        self.viewed: list[str] = []
        self.any_gone = False

    def add(self, entities: Sequence[int] | Ints, **values: Any) -> slice:
        """Appends a row for each entity. Columns that are not given are zero."""
        rows = slice(self.count, self.count + len(entities))
        while rows.stop > self.floats.shape[1]:
            self.floats = np.hstack((self.floats, np.zeros_like(self.floats)))
            self.ints = np.hstack((self.ints, np.zeros_like(self.ints)))
        self.floats[:, rows] = 0
        self.ints[:, rows] = 0
        values["entity"] = entities
        for name, value in values.items():
            column = self.columns[name]
            getattr(self, column.block)[column.index, rows] = value
        self._resize(rows.stop)
        return rows

    def add_column(self) -> int:
        """Adds a nameless column of zeros, and gives its index in `ints`."""
        self.ints = np.vstack((self.ints, np.zeros_like(self.ints[:1])))
        self._resize(self.count)
        return len(self.ints) - 1

    def row(self, entity: int) -> int:
        """Raises `KeyError` once the entity is gone."""
        if not len(found := (self.entity == entity).nonzero()[0]):
            raise KeyError(entity)
        return int(found[0])

    def end(self, rows: Ints | int) -> None:
        self.gone[rows] = 1
        self.any_gone = True

    def sweep(self) -> list[int]:
        """Removes the ended rows. Gives the entities that esper should now forget."""
        raise NotImplementedError

    def _close_up(self) -> tuple[Ints, Ints]:
        """Fills the holes from the end. Gives the entities removed, and the rows filled."""
        ended = (self.gone > 0).nonzero()[0]
        removed = self.entity[ended]
        count = self.count - len(ended)
        holes = ended[ended < count]
        if len(holes):
            movers = (self.gone[count:] == 0).nonzero()[0] + count
            self.floats[:, holes] = self.floats[:, movers]
            self.ints[:, holes] = self.ints[:, movers]
        self.any_gone = False
        self._resize(count)
        return removed, holes

    def _resize(self, count: int) -> None:
        self.count = count
        for name in self.viewed:
            del self.__dict__[name]
        self.viewed.clear()
