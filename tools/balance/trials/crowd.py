"""The crowd of a perk's trial. It stands at fixed posts and is replaced as it dies, so
that two fights on one seed stay alike, and what differs is the perk's doing."""

from math import cos, pi, sin, sqrt
from typing import NamedTuple

import numpy as np

from components.ecs.handles import Position
from components.ecs.rng import RngStreams
from data.schema.creatures import MonsterDef
from game import Content
from game.testing import Arena
from systems.combat import statuses

WAVE = 4
"""The wave that a trial imitates."""
COIN_CHANCE = 0.1
POSTS, NEAREST, FARTHEST = 56, 10.0, 120.0
REACH = 45.0
"""A monster this near can deal the blow that is due."""
SUNFLOWER = pi * (3 - sqrt(5))
"""Turning by this angle from each post to the next spreads them evenly."""


class Part(NamedTuple):
    """A kind of place in the crowd."""

    rank: str
    health: float
    """What its monster's health is multiplied by, as a share of the trial's strength."""


FRAIL, STURDY, ELITE = Part("normal", 0.15), Part("normal", 1), Part("elite", 2)
STANDING = (FRAIL, STURDY, FRAIL, STURDY, FRAIL, STURDY, STURDY, ELITE)
"""The posts take these in turn. The frail give kills, and the rest give damage somewhere to go."""


class Crowd:
    def __init__(self, arena: Arena, seed: int, strength: float, blow: float, pace: float) -> None:
        """`pace` is their speed. With any, they leave their posts and deal their own blows."""
        self._arena, self._strength, self._blow, self._pace = arena, strength, blow, pace
        turn = RngStreams(seed).stream("bout").between(0, 2 * pi)
        parts = [STANDING[n % len(STANDING)] for n in range(POSTS)]
        kinds = {rank: plain_monsters(arena.content, rank) for rank in ("normal", "elite")}
        self._posts: list[tuple[Part, str, float, float]] = []
        for n, part in enumerate(parts):
            far, angle = NEAREST + (FARTHEST - NEAREST) * sqrt(n / len(parts)), turn + n * SUNFLOWER
            if names := kinds[part.rank]:
                name = names[n // len(STANDING) % len(names)]
                self._posts.append((part, name, far * cos(angle), far * sin(angle)))
        self._entities = [0] * len(self._posts)

    def refill(self) -> None:
        arena, haste = self._arena, self._arena.view.stat("monster_speed")
        for index, (part, name, x, y) in enumerate(self._posts):
            if not arena.alive(self._entities[index]):
                self._entities[index] = arena.spawn(
                    name,
                    x,
                    y,
                    health=arena.content.monster[name].health * part.health * self._strength,
                    speed=self._pace * haste,
                    attack=self._blow,
                    coin_chance=COIN_CHANCE,
                )

    def return_to_posts(self) -> None:
        """Undoes knockback."""
        for entity, (_, _, x, y) in zip(self._entities, self._posts, strict=True):
            position = self._arena.of(entity, Position)
            position.x, position.y = x, y

    def strike(self) -> bool:
        """Has the nearest monster that is able to hit the hero. Returns whether there was one."""
        arena, monsters, (x, y) = self._arena, self._arena.view.monsters, self._arena.position()
        gaps = np.hypot(monsters.x - x, monsters.y - y)
        unable = statuses.disabled_mask(arena.game.tick) | (monsters.target != arena.hero)
        gaps[unable] = np.inf
        if gaps.min(initial=np.inf) > REACH:
            return False
        row = np.array([gaps.argmin()])
        weakened = statuses.factor("attack", row, arena.game.tick)
        arena.hurt(self._blow * float(np.max(weakened)), by=monsters.entity[row].item())
        return True


def plain_monsters(content: Content, rank: str) -> list[str]:
    """Those of the rank that any stage may have by `WAVE`. Failing that, any of the rank."""
    ranked = {name: kind for name, kind in content.monster.items() if kind.rank == rank}
    return [name for name, kind in ranked.items() if _is_plain(kind)] or list(ranked)


def _is_plain(kind: MonsterDef) -> bool:
    if kind.rank != "normal":
        return not (kind.spawn and kind.spawn.stages)
    early = kind.spawn and kind.spawn.from_wave <= WAVE and not kind.spawn.stages
    return bool(early) and not (kind.skills or kind.chaff or kind.drinks)
