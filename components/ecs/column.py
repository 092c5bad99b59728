"""A column that a feature adds to one of the tables."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from components.ecs.table import Table
from components.ecs.world import resource

_Number = TypeVar("_Number", np.float64, np.int64)


@dataclass(frozen=True)
class Column(Generic[_Number]):
    """A new row starts at zero. List the column in the feature's `columns`."""

    table: type[Table]
    name: str
    dtype: type[_Number]

    @property
    def values(self) -> NDArray[_Number]:
        """A view of the live rows, good until the next spawn."""
        return resource(self.table).extra_column(self.name, self.dtype)
