"""The baseline: plain esper, one object for each entity and a spatial hash. It does only
movement, separation and hits, in the scene that `crowd` gives the full schedule."""

import math
import random
from collections import defaultdict
from dataclasses import dataclass

import esper

from components.units import HALF_DEPTH, HALF_WIDTH, TICKS_PER_SECOND
from tools.bench.scene import PIERCE, SHOT_SIZE, SHOT_SPEED, TURNOVER, shots_for

CELL, SIZE, SPEED = 16, 6, 35


@dataclass(slots=True)
class _Position:
    x: float
    y: float


@dataclass(slots=True)
class _Velocity:
    x: float
    y: float


@dataclass(slots=True)
class _Health:
    current: float


@dataclass(slots=True)
class _Shot:
    hit: set[int]


_Cells = dict[tuple[float, float], list[tuple[int, _Position, _Health]]]


class Baseline:
    def __init__(self, monsters: int, separates_every: int = 1) -> None:
        self.separates_every, self.ticks = separates_every, 0
        self.monsters, self.rng = monsters, random.Random(0)
        self.world, self.in_flight = f"baseline {id(self)}", 0
        esper.switch_world(self.world)
        self.entities = [self._spawn_monster() for _ in range(monsters)]

    def tick(self) -> None:
        esper.switch_world(self.world)
        for index in self.rng.sample(range(self.monsters), int(self.monsters * TURNOVER)):
            esper.delete_entity(self.entities[index], immediate=True)
            self.entities[index] = self._spawn_monster()
        for _ in range(shots_for(self.monsters) - self.in_flight):
            angle = self.rng.uniform(0, math.tau)
            heading = _Velocity(math.cos(angle) * SHOT_SPEED, math.sin(angle) * SHOT_SPEED)
            esper.create_entity(self._random_position(), heading, _Shot(set()))
        cells = _move_monsters()
        if self.ticks % self.separates_every == 0:
            _separate(cells)
        self.ticks += 1
        self.in_flight = _move_shots(cells)

    def close(self) -> None:
        esper.switch_world("default")
        esper.delete_world(self.world)

    def _spawn_monster(self) -> int:
        return esper.create_entity(self._random_position(), _Velocity(0, 0), _Health(1e9))

    def _random_position(self) -> _Position:
        uniform = self.rng.uniform
        return _Position(uniform(-HALF_WIDTH, HALF_WIDTH), uniform(-HALF_DEPTH, HALF_DEPTH))


def _move_monsters() -> _Cells:
    cells: _Cells = defaultdict(list)
    for entity, (position, velocity, health) in esper.get_components(_Position, _Velocity, _Health):
        scale = SPEED / (math.hypot(position.x, position.y) + 1e-9)
        velocity.x, velocity.y = -position.x * scale, -position.y * scale
        position.x += velocity.x / TICKS_PER_SECOND
        position.y += velocity.y / TICKS_PER_SECOND
        cells[position.x // CELL, position.y // CELL].append((entity, position, health))
    return cells


def _separate(cells: _Cells) -> None:
    """Each pair once, and only within a cell, which is the cheapest way that works."""
    for neighbours in cells.values():
        for index, (_, one, _) in enumerate(neighbours):
            for _, other, _ in neighbours[:index]:
                dx, dy = one.x - other.x, one.y - other.y
                if 0 < (square := dx * dx + dy * dy) < 4 * SIZE * SIZE:
                    push = 0.4 / math.sqrt(square)
                    one.x, one.y = one.x + dx * push, one.y + dy * push
                    other.x, other.y = other.x - dx * push, other.y - dy * push


def _move_shots(cells: _Cells) -> int:
    """Returns how many shots are still in flight."""
    flying = 0
    for entity, (position, velocity, shot) in esper.get_components(_Position, _Velocity, _Shot):
        position.x += velocity.x / TICKS_PER_SECOND
        position.y += velocity.y / TICKS_PER_SECOND
        _hit_monsters(position, shot, cells)
        if len(shot.hit) > PIERCE or abs(position.x) > HALF_WIDTH or abs(position.y) > HALF_DEPTH:
            esper.delete_entity(entity, immediate=True)
        else:
            flying += 1
    return flying


def _hit_monsters(position: _Position, shot: _Shot, cells: _Cells) -> None:
    reach = SIZE + SHOT_SIZE
    for column in range(int((position.x - reach) // CELL), int((position.x + reach) // CELL) + 1):
        for row in range(int((position.y - reach) // CELL), int((position.y + reach) // CELL) + 1):
            for monster, body, health in cells.get((column, row), ()):
                dx, dy = body.x - position.x, body.y - position.y
                if dx * dx + dy * dy <= reach * reach and monster not in shot.hit:
                    health.current -= 10
                    shot.hit.add(monster)
                    if len(shot.hit) > PIERCE:
                        return
