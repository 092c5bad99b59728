"""A Siege's build phase, structures and gear."""

from typing import Literal, NamedTuple

from components.checkpoint import Piece


class BuildPhaseStarted(NamedTuple):
    """A Siege's pause began, and a checkpoint was taken."""

    before_wave: int


class TowerChanged(NamedTuple):
    what: Literal["built", "upgraded", "repaired", "dismantled", "undone"]
    tower: str
    plot: int
    level: int
    branch: str | None = None


class IncomePaid(NamedTuple):
    """A tower earned scrap."""

    plot: int
    scrap: float


class StructureDamaged(NamedTuple):
    """A tower or the lantern was hit."""

    entity: int
    x: float
    y: float
    source: str
    damage: float
    lantern: bool
    fell: bool


class GateTurned(NamedTuple):
    x: float
    y: float
    shut: bool


class TollPaid(NamedTuple):
    scrap: float


class WatchfireChanged(NamedTuple):
    x: float
    y: float
    lit: bool


class GearFound(NamedTuple):
    piece: Piece
    x: float
    y: float
