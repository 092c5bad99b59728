"""Finds a creature's row by its entity."""

import numpy as np

from components.store.table import Ints

NOWHERE = -1


class RowIndex:
    """Reads like a dict, but is an array by entity, so that a hundred rows move in one call.
    It costs four bytes for each entity that the run has ever made."""

    def __init__(self) -> None:
        self._rows = np.full(1, NOWHERE, np.int32)
        """Its last place stays empty, and answers for every later entity."""

    def __getitem__(self, entity: int) -> int:
        if (row := self.get(entity)) is None:
            raise KeyError(entity)
        return row

    def __contains__(self, entity: int) -> bool:
        return self.get(entity) is not None

    def get(self, entity: int) -> int | None:
        row: int = self._rows.item(entity) if 0 <= entity < len(self._rows) else NOWHERE
        return None if row == NOWHERE else row

    def each(self, entities: Ints) -> Ints:
        """Their rows, or `NOWHERE` for those that have been removed."""
        return self._rows.take(entities, mode="clip").astype(np.int64)

    def reserve(self, entity: int) -> None:
        """Makes room for every entity up to this one."""
        if entity + 1 >= len(self._rows):
            more = entity + entity // 8 + 64 - len(self._rows)
            self._rows = np.pad(self._rows, (0, more), constant_values=NOWHERE)

    def place(self, entities: Ints, rows: Ints | int) -> None:
        self._rows[entities] = rows
