"""Components that thousands share: handles on a row, holding no numbers themselves."""

from typing import Any

from components.ecs.tables import MovingTable


class ColumnField:
    """One column of a handle's row. It raises `KeyError` once the entity is gone."""

    def __init__(self, column: str) -> None:
        self.column = column

    def __get__(self, handle: "RowHandle", owner: Any) -> float:
        table = handle.table
        value: float = getattr(table, self.column).item(table.row(handle.entity))
        return value

    def __set__(self, handle: "RowHandle", value: float) -> None:
        table = handle.table
        getattr(table, self.column)[table.row(handle.entity)] = value


class RowHandle:
    """`spawn_creatures` makes them, and fills them in once esper has named the entity."""

    __slots__ = ("entity", "table")
    entity: int
    table: MovingTable


class Position(RowHandle):
    __slots__ = ()
    x = ColumnField("x")
    y = ColumnField("y")


class Velocity(RowHandle):
    __slots__ = ()
    x = ColumnField("vx")
    y = ColumnField("vy")


class Health(RowHandle):
    __slots__ = ()
    current = ColumnField("health")
    maximum = ColumnField("max_health")

    @property
    def share(self) -> float:
        return self.current / self.maximum
