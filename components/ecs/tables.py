"""The four tables. Times in them are ticks; speeds are units a second."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from components.ecs.row_index import NOWHERE, RowIndex
from components.ecs.status_masks import StatusMasks
from components.ecs.table import Floats, Ints, Table


class MovingTable(Table):
    x: Floats
    y: Floats
    last_x: Floats
    """Where it was a tick ago, to sweep collisions and to draw between ticks."""
    last_y: Floats
    vx: Floats
    vy: Floats
    _pairs: tuple[Floats, Floats, Floats]

    def position(self, row: int) -> tuple[float, float]:
        return self.x.item(row), self.y.item(row)

    def motion(self) -> tuple[Floats, Floats, Floats]:
        """The columns above, as pairs of x and y."""
        return self._pairs

    def _views_of(self, count: int) -> dict[str, Any]:
        pairs = self.floats[0:2, :count], self.floats[2:4, :count], self.floats[4:6, :count]
        return super()._views_of(count) | {"_pairs": pairs}


class CreatureTable(MovingTable):
    """Heroes, monsters and the like. Their entity ids are indexed, and never reused."""

    health: Floats
    max_health: Floats
    size: Floats

    def __init__(self) -> None:
        super().__init__()
        self.row_of = RowIndex()

    def add(self, entities: Sequence[int] | Ints, **values: Any) -> slice:
        rows = super().add(entities, **values)
        self.row_of.reserve(max(entities, default=0))
        self.row_of.place(self.entity[rows], np.arange(rows.start, rows.stop))
        return rows

    def row(self, entity: int) -> int:
        return self.row_of[entity]

    def rows(self, entities: Ints) -> Ints:
        """Each entity's row, or -1 where it has been removed."""
        return self.row_of.lookup(entities)

    def live_row(self, entity: int) -> int | None:
        row = self.row_of.get(entity)
        return None if row is None or self.dead[row] else row

    def remove_dead(self) -> list[int]:
        ended, filled = self._compact()
        self.row_of.place(self.entity[filled], filled)
        self.row_of.place(ended, NOWHERE)
        removed: list[int] = ended.tolist()
        return removed


class PooledTable(MovingTable):
    """Shots or pickups. Nothing keeps their ids, so a new one reuses a spent one's entity, which
    spares esper half of a crowded tick's work."""

    def __init__(self) -> None:
        super().__init__()
        self.spare: Ints = np.empty(0, np.int64)

    def take_spare(self, most: int) -> Ints:
        taken, self.spare = self.spare[:most], self.spare[most:]
        return taken

    def remove_dead(self) -> list[int]:
        self.spare = np.concatenate((self.spare, self._compact()[0]))
        return []


class Allies(CreatureTable):
    """The heroes, each in the row of their seat; then summons and structures."""

    built: Ints
    """1 for a structure, such as a tower."""
    summoner: Ints
    """The hero who summoned it, or 0."""
    stops_shots: Ints
    """1 if monsters' shots hit it."""


class Monsters(CreatureTable):
    attack: Floats
    defence: Floats
    speed: Floats
    xp: Floats
    coin_chance: Floats
    healing_left: Floats
    """The healing that it can still receive."""
    target_distance: Floats
    """The distance to its target, as of its last steering."""
    target: Ints
    """The entity that it goes for."""
    kind: Ints
    """An index into the bestiary."""
    rank: Ints
    """An index into `RANKS`."""
    variant: Ints
    """1 + an index into the bestiary's variants, or 0."""
    carrier: Ints
    """1 if it drops what its variant carries."""
    running: Ints
    """1 while it charges in from the far right."""
    summoner: Ints
    """The entity that summoned it, or 0."""
    melee_lands_at: Ints
    """When the melee hit that it is winding up lands, or 0."""
    melee_ready_at: Ints
    """When it may wind up again."""
    cast_at: Ints
    """When it next tries a skill, or 0 if it has none."""
    casts: Ints
    """How many skills it has tried in this phase, which says whose turn is next."""
    busy_until: Ints
    """It stands still until then, winding up."""
    hidden_until: Ints
    """It is underground until then."""
    hit_at: Ints
    """When it was last hit, damage over time aside."""
    unlit: Ints
    """1 while it is in the dark, where nothing aims at it."""
    chaff: Ints
    """1 if it is one of the weak monsters that any hit kills."""

    def __init__(self) -> None:
        super().__init__()
        self.status_last: dict[str, int] = {}
        """The latest end of each status on any monster, so that idle ones cost nothing."""
        self._status_places: tuple[list[str], int, dict[str, int], Ints] = [], 0, {}, self.entity
        """Where `status_masks` last found the columns of these statuses, in a block this wide."""

    def scale_health(self, rows: slice, factor: float) -> None:
        for column in (self.health, self.max_health, self.healing_left):
            column[rows] *= factor

    def until(self, status: str) -> Ints:
        """When a status ends on each monster. Nothing else is stored, so none can get stuck."""
        if status not in self.status_last:
            return np.zeros(self.count, np.int64)
        return self.extra_column(f"status.{status}")

    def apply_status(self, status: str, rows: Ints | int, until: int) -> None:
        """Gives a status until then, unless it already lasts longer."""
        self.add_column(f"status.{status}")
        self.status_last[status] = max(self.status_last.get(status, 0), until)
        ends = self.until(status)
        ends[rows] = np.maximum(ends[rows], until)

    def statuses(self, tick: int) -> list[str]:
        """The statuses that some monster may have."""
        return [status for status, last in self.status_last.items() if last > tick]

    def status_masks(self, rows: Ints, tick: int) -> StatusMasks:
        """For each of `statuses`, which of these monsters have it. One call reads them all."""
        names, width = self.statuses(tick), self.ints.shape[1]
        if self._status_places[:2] != (names, width):
            columns = np.array([self.extra_columns[f"status.{name}"] for name in names], np.int64)
            order = {name: index for index, name in enumerate(names)}
            self._status_places = names, width, order, columns[:, None] * width
        _, _, order, starts = self._status_places
        return StatusMasks(order, self.ints.take(starts + rows, mode="clip") > tick)


class Shots(PooledTable):
    size: Floats
    damage: Floats
    splash: Floats
    orbit: Floats
    """The radius at which it circles, or 0."""
    angle: Floats
    spin: Floats
    centre_x: Floats
    centre_y: Floats
    spell: Ints
    """An index into the spell book."""
    caster: Ints
    """Who fired it; or the monster that it sprang from, and so never hits."""
    seat: Ints
    """The seat of the hero who owns it."""
    hostile: Ints
    depth: Ints
    true_damage: Ints
    hits_left: Ints
    homing: Ints
    born_at: Ints
    turns_at: Ints
    """When it starts back to its owner, or 0."""
    until: Ints


class Pickups(PooledTable):
    worth: Floats
    kind: Ints
    """An index into the content's pickups."""
    pulled: Ints
    """1 once it is flying to a hero."""
    any_new = False
    """True from a drop until `ObstacleSystem` has seen it."""

    def add(self, entities: Sequence[int] | Ints, **values: Any) -> slice:
        self.any_new = True
        return super().add(entities, **values)
