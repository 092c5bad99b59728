"""Finds a creature's row by its entity."""

import numpy as np

from components.store.table import Ints

NOWHERE = -1


class RowIndex:
    """Reads like a dict, but is an array by entity, so that a hundred rows move in one call."""

    def __init__(self) -> None:
        self._rows: Ints = np.full(1, NOWHERE)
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
        return self._rows.take(entities, mode="clip")

    def reserve(self, entity: int) -> None:
        """Makes room for every entity up to this one."""
        while entity + 1 >= len(self._rows):
            self._rows = np.append(self._rows, np.full_like(self._rows, NOWHERE))

    def place(self, entities: Ints, rows: Ints | int) -> None:
        self._rows[entities] = rows
