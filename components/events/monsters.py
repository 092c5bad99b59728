"""Monsters that came, changed or left."""

from typing import Literal, NamedTuple

from components.ecs.table import Floats, Ints
from components.waves import SpawnGroup


class MonstersSpawned(NamedTuple):
    group: SpawnGroup
    summoned: bool


class MonstersKilled(NamedTuple):
    x: Floats
    y: Floats
    kind: Ints
    rank: Ints
    variant: Ints


class MonstersRemoved(NamedTuple):
    """They left the monsters' side without dying."""

    how: Literal["charmed", "dismissed"]
    x: Floats
    y: Floats


class MonsterFled(NamedTuple):
    monster: str


class BossArrived(NamedTuple):
    monster: str


class PhaseChanged(NamedTuple):
    monster: str
    phase: int
