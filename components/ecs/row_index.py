"""Finds a creature's row by its entity."""

import numpy as np

from components.ecs.table import Ints

NOWHERE = -1
SPAN = 2**17
"""The most entities that the array covers, so that an endless run holds steady memory."""


class RowIndex:
    """Reads like a dict, but is an array by entity, so that a hundred rows move in one call.
    The array is a window on recent ids. The few older creatures go to a real dict."""

    def __init__(self) -> None:
        self._first = 0
        self._rows = np.full(1, NOWHERE, np.int32)
        """From entity `_first` on. Its last place stays empty, and answers for every later one."""
        self._overflow: dict[int, int] = {}

    def __getitem__(self, entity: int) -> int:
        if (row := self.get(entity)) is None:
            raise KeyError(entity)
        return row

    def __contains__(self, entity: int) -> bool:
        return self.get(entity) is not None

    def get(self, entity: int) -> int | None:
        place = entity - self._first
        if 0 <= place < len(self._rows):
            row: int = self._rows.item(place)
        else:
            row = self._overflow.get(entity, NOWHERE)
        return None if row == NOWHERE else row

    def lookup(self, entities: Ints) -> Ints:
        """Their rows, or `NOWHERE` for those that have been removed."""
        if not self._first:
            return self._rows.take(entities, mode="clip").astype(np.int64)
        rows = self._rows.take(entities - self._first, mode="clip").astype(np.int64)
        if np.count_nonzero(old := entities < self._first):
            rows[old] = [self._overflow.get(entity, NOWHERE) for entity in entities[old].tolist()]
        return rows

    def reserve(self, entity: int) -> None:
        """Makes room for every entity up to this one."""
        if entity - self._first >= SPAN:
            self._slide_window(entity - SPAN // 2)
        place = entity - self._first
        if place + 1 >= len(self._rows):
            more = place + place // 8 + 64 - len(self._rows)
            self._rows = np.pad(self._rows, (0, more), constant_values=NOWHERE)

    def place(self, entities: Ints, rows: Ints | int) -> None:
        if self._first and np.count_nonzero(old := entities < self._first):
            rows = np.broadcast_to(rows, entities.shape)
            self._overflow.update(zip(entities[old].tolist(), rows[old].tolist(), strict=True))
            entities, rows = entities[~old], rows[~old]
        self._rows[entities - self._first if self._first else entities] = rows

    def _slide_window(self, first: int) -> None:
        left, kept = np.split(self._rows, [first - self._first])
        alive = (left != NOWHERE).nonzero()[0]
        self._overflow = {entity: row for entity, row in self._overflow.items() if row != NOWHERE}
        self._overflow.update(
            zip((alive + self._first).tolist(), left[alive].tolist(), strict=True)
        )
        self._first, self._rows = first, kept.copy()
