"""Which of some creatures have each status, as they were at one moment."""

from collections.abc import Iterator, Mapping

import numpy as np

from components.ecs.table import Ints, Mask


class StatusMasks(Mapping[str, Mask]):
    """The rows of one array, since a batch of hits copies every status and reads few."""

    __slots__ = ("_masks", "_rows")

    def __init__(self, rows: dict[str, int], masks: Mask) -> None:
        self._rows, self._masks = rows, masks

    def __getitem__(self, status: str) -> Mask:
        mask: Mask = self._masks[self._rows[status]]
        return mask

    def __contains__(self, status: object) -> bool:
        return status in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def take(self, picks: Ints) -> "StatusMasks":
        return StatusMasks(self._rows, self._masks.take(picks, axis=1))


def of_one(statuses: list[str]) -> StatusMasks:
    """For one creature, which has these."""
    rows = {name: row for row, name in enumerate(statuses)}
    return StatusMasks(rows, np.ones((len(statuses), 1), np.bool_))
