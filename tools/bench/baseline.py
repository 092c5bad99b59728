"""The yardstick: plain esper, one object for each entity and a spatial hash. It does only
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
class Position:
    x: float
    y: float


@dataclass(slots=True)
class Velocity:
    x: float
    y: float


@dataclass(slots=True)
class Health:
    current: float


@dataclass(slots=True)
class Shot:
    hit: set[int]


Hash = dict[tuple[float, float], list[tuple[int, Position, Health]]]


class Baseline:
    def __init__(self, monsters: int) -> None:
        self.monsters, self.dice = monsters, random.Random(0)
        self.world, self.in_flight = f"baseline {id(self)}", 0
        esper.switch_world(self.world)
        self.living = [self._monster() for _ in range(monsters)]

    def tick(self) -> None:
        esper.switch_world(self.world)
        for index in self.dice.sample(range(self.monsters), int(self.monsters * TURNOVER)):
            esper.delete_entity(self.living[index], immediate=True)
            self.living[index] = self._monster()
        for _ in range(shots_for(self.monsters) - self.in_flight):
            angle = self.dice.uniform(0, math.tau)
            heading = Velocity(math.cos(angle) * SHOT_SPEED, math.sin(angle) * SHOT_SPEED)
            esper.create_entity(self._anywhere(), heading, Shot(set()))
        cells = _move()
        _separate(cells)
        self.in_flight = _hit(cells)

    def close(self) -> None:
        esper.switch_world("default")
        esper.delete_world(self.world)

    def _monster(self) -> int:
        return esper.create_entity(self._anywhere(), Velocity(0, 0), Health(1e9))

    def _anywhere(self) -> Position:
        across = self.dice.uniform
        return Position(across(-HALF_WIDTH, HALF_WIDTH), across(-HALF_DEPTH, HALF_DEPTH))


def _move() -> Hash:
    cells: Hash = defaultdict(list)
    for entity, (place, velocity, health) in esper.get_components(Position, Velocity, Health):
        stride = SPEED / (math.hypot(place.x, place.y) + 1e-9)
        velocity.x, velocity.y = -place.x * stride, -place.y * stride
        place.x += velocity.x / TICKS_PER_SECOND
        place.y += velocity.y / TICKS_PER_SECOND
        cells[place.x // CELL, place.y // CELL].append((entity, place, health))
    return cells


def _separate(cells: Hash) -> None:
    """Each pair once, and only within a cell, which is the cheapest way that works."""
    for neighbours in cells.values():
        for index, (_, one, _) in enumerate(neighbours):
            for _, other, _ in neighbours[:index]:
                dx, dy = one.x - other.x, one.y - other.y
                if 0 < (square := dx * dx + dy * dy) < 4 * SIZE * SIZE:
                    push = 0.4 / math.sqrt(square)
                    one.x, one.y = one.x + dx * push, one.y + dy * push
                    other.x, other.y = other.x - dx * push, other.y - dy * push


def _hit(cells: Hash) -> int:
    """Gives how many shots fly on."""
    flying = 0
    for entity, (place, velocity, shot) in esper.get_components(Position, Velocity, Shot):
        place.x += velocity.x / TICKS_PER_SECOND
        place.y += velocity.y / TICKS_PER_SECOND
        _pierce(place, shot, cells)
        if len(shot.hit) > PIERCE or abs(place.x) > HALF_WIDTH or abs(place.y) > HALF_DEPTH:
            esper.delete_entity(entity, immediate=True)
        else:
            flying += 1
    return flying


def _pierce(place: Position, shot: Shot, cells: Hash) -> None:
    reach = SIZE + SHOT_SIZE
    for column in range(int((place.x - reach) // CELL), int((place.x + reach) // CELL) + 1):
        for row in range(int((place.y - reach) // CELL), int((place.y + reach) // CELL) + 1):
            for monster, body, health in cells.get((column, row), ()):
                dx, dy = body.x - place.x, body.y - place.y
                if dx * dx + dy * dy <= reach * reach and monster not in shot.hit:
                    health.current -= 10
                    shot.hit.add(monster)
                    if len(shot.hit) > PIERCE:
                        return
