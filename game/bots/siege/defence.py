"""How a practised player rates a whole defence against the forecast."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import fsum, sqrt
from typing import NamedTuple

import numpy as np

from components.areas import Circle
from components.choices import BuildChoice
from components.ecs.table import Floats
from data.schema.creatures import MonsterDef
from data.threats import chief_monsters, threats_of
from game.bots.siege.tower_worth import USUAL_SPEED, Foe, damage_rate, help_given
from game.run import Run
from systems.maths import TINY, clamp, length
from systems.siege.tower_numbers import TowerNumbers

LATER_WALKERS, LATER_FLIERS = 0.15, 0.06
"""What the waves after this one count for, relative to it, as plain monsters on every lane."""
LATER_CHIEFS, REMEMBERED = 0.6, 5
"""The same for the monsters that the map's own panel shows, and how many of them it plans for."""
OPENING_WAVES, OPENING_WALKERS = 3, 0.35
"""The first few towers must hold alone, so it picks them for the forecast and plain monsters."""
THICK_WAVE = 150.0
"""A wave whose monsters cost less than this in all is too thin to fill a blast."""
AT_THE_LANTERN = 60.0
"""What gets through stands still at the lantern, so reaching it counts as this much lane."""
USUAL_COVER = 100.0
ENOUGH = 0.25
"""A run is lost to the group that is hurt least, so damage to one counts for little once it is past
this share of the average."""
LEAST_ENOUGH = 100.0
"""Keeps the first tower of a run from seeming to be all that is needed."""
Route = tuple[tuple[float, float], ...]


class PlacedTower(NamedTuple):
    """A tower on a plot. Its arrays have a number for each group of the forecast."""

    reach: Circle
    numbers: TowerNumbers
    damage: Floats
    help: Floats


class Defence:
    """Damage is worth less against a group the more of it there already is, so what no tower
    answers yet draws the next purchase."""

    def __init__(self, run: Run, choice: BuildChoice) -> None:
        self._run, self._choice = run, choice
        self._foes, self._routes, weights = zip(*_groups(run, choice), strict=True)
        self._weights = np.array(weights) / fsum(weights)
        self._rated: dict[tuple[str, int, str | None], tuple[TowerNumbers, Floats, Floats]] = {}
        self.towers = {
            index: self.place(index, plot.tower, plot.level, plot.branch)
            for index, plot in enumerate(choice.plots)
            if plot.tower and plot.health
        }
        dealt = self._dealt(list(self.towers.values()))
        self._enough = ENOUGH * fsum((dealt * self._weights).tolist()) + LEAST_ENOUGH
        self._now = self._worth(dealt)

    def place(self, plot: int, tower: str, level: int, branch: str | None = None) -> PlacedTower:
        if (tower, level, branch) not in self._rated:
            numbers, content = self._run.view.tower_numbers(tower, level, branch), self._run.content
            damage = [damage_rate(content, numbers, foe) for foe in self._foes]
            helps = [help_given(content, numbers, foe) for foe in self._foes]
            self._rated[tower, level, branch] = numbers, np.array(damage), np.array(helps)
        numbers, rates, gains = self._rated[tower, level, branch]
        reach = Circle(self._choice.plots[plot].x, self._choice.plots[plot].y, numbers.reach)
        cover = np.array([_cover(route, reach) for route in self._routes]) / USUAL_COVER
        # Once it always has a target, more lane adds little.
        return PlacedTower(reach, numbers, rates * np.sqrt(cover), gains * np.minimum(cover, 1))

    def gain(self, plot: int, placed: PlacedTower) -> float:
        """Returns how much better the defence would be with this on the plot."""
        return self._worth(self._dealt(list((self.towers | {plot: placed}).values()))) - self._now

    def _worth(self, dealt: Floats) -> float:
        return fsum((self._weights * dealt / (dealt + self._enough)).tolist())

    def _dealt(self, towers: Sequence[PlacedTower]) -> Floats:
        dealt, helpers = np.zeros(len(self._foes)), [one for one in towers if one.help.any()]
        banners = [one for one in towers if any(one.numbers.aura)]
        for tower in towers:
            helped: Floats | float = 1.0
            for other in helpers:
                span = tower.reach.radius + other.reach.radius + TINY
                helped = helped + other.help * max(0.0, 1 - _apart(tower, other) / span)
            boosts = (
                (1 + other.numbers.aura.damage) * (1 + other.numbers.aura.speed)
                for other in banners
                if other is not tower and _apart(tower, other) <= other.reach.radius
            )
            dealt += tower.damage * helped * max(boosts, default=1.0)
        return dealt


def _groups(run: Run, choice: BuildChoice) -> list[tuple[Foe, Route, float]]:
    """Returns each group of monsters to plan for, with its way and how much it matters."""
    assert run.view.siege
    lanes = [tuple((at.x, at.y) for at in lane.points) for lane in run.view.siege.map.lanes]

    def route(lane: int, kind: MonsterDef) -> Route:
        return (lanes[lane][0], lanes[lane][-1]) if kind.flies else lanes[lane]

    size = fsum(run.content.monster[one.monster].cost * one.number for one in choice.coming)
    groups, thickness = [], min(1.0, size / THICK_WAVE)
    for coming in choice.coming:
        kind = run.content.monster[coming.monster]
        if kind.bombards_after:
            continue
        foe = Foe(kind, coming.health, threats_of(run.content, kind), thickness)
        tough = (1 + len(foe.threats)) * kind.speed / USUAL_SPEED
        groups.append((foe, route(coming.lane, kind), coming.number * coming.health * sqrt(tough)))
    total = fsum(weight for *_, weight in groups) or 1.0
    # They are tougher than this wave's, so no blow is wasted on them.
    health = 3 * total / max(1, sum(coming.number for coming in choice.coming))
    for kind, share in _later_monsters(run, choice):
        foe = Foe(kind, health, threats_of(run.content, kind), thickness)
        groups += [(foe, route(n, kind), total * share / len(lanes)) for n in range(len(lanes))]
    return groups


def _later_monsters(run: Run, choice: BuildChoice) -> list[tuple[MonsterDef, float]]:
    """Returns what to expect after this wave, each with what it counts for relative to it."""
    assert run.config.map
    plans_ahead = choice.wave > OPENING_WAVES and choice.wave != run.view.last_wave
    shown = chief_monsters(run.content, run.config.map, run.config.mode)[: REMEMBERED * plans_ahead]
    later = [(run.content.monster[name], LATER_CHIEFS / len(shown)) for name in shown]
    walkers = OPENING_WALKERS if choice.wave <= OPENING_WAVES else LATER_WALKERS
    for flies, share in ((False, walkers), (True, LATER_FLIERS)):
        kind = MonsterDef(name="-", health=1, defence=20, speed=USUAL_SPEED, cost=2, flies=flies)
        later.append((kind, share))
    return later


def _apart(one: PlacedTower, other: PlacedTower) -> float:
    return length(one.reach.x - other.reach.x, one.reach.y - other.reach.y)


@lru_cache(maxsize=20_000)
def _cover(route: Route, reach: Circle) -> float:
    """Returns the length of a route that lies in the circle."""
    inside = 0.0
    for (x, y), (to_x, to_y) in pairwise(route):
        span = length(to_x - x, to_y - y) + TINY
        dx, dy = (to_x - x) / span, (to_y - y) / span
        along = (reach.x - x) * dx + (reach.y - y) * dy
        aside = (reach.x - x) * dy - (reach.y - y) * dx
        half = sqrt(max(0.0, reach.radius * reach.radius - aside * aside))
        inside += clamp(along + half, 0, span) - clamp(along - half, 0, span)
    guards = length(route[-1][0] - reach.x, route[-1][1] - reach.y) <= reach.radius
    return inside + guards * AT_THE_LANTERN
