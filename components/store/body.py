"""Components that thousands share: handles on a row, holding no numbers themselves."""

from typing import Any

from components.store.crowd import Movers


class Cell:
    """One column of a handle's row. It raises `KeyError` once the entity is gone."""

    def __init__(self, column: str) -> None:
        self.column = column

    def __get__(self, handle: "Handle", owner: Any) -> float:
        table = handle.table
        value: float = getattr(table, self.column).item(table.row(handle.entity))
        return value

    def __set__(self, handle: "Handle", value: float) -> None:
        table = handle.table
        getattr(table, self.column)[table.row(handle.entity)] = value


class Handle:
    """`components.world` makes them, and fills them in once esper has named the entity."""

    __slots__ = ("entity", "table")
    entity: int
    table: Movers


class Position(Handle):
    __slots__ = ()
    x = Cell("x")
    y = Cell("y")


class Velocity(Handle):
    __slots__ = ()
    x = Cell("vx")
    y = Cell("vy")


class Health(Handle):
    __slots__ = ()
    current = Cell("health")
    maximum = Cell("max_health")

    @property
    def share(self) -> float:
        return self.current / self.maximum
