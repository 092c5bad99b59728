"""How bots play a Siege: where they put towers, and which monster they go for."""

from collections import Counter
from itertools import pairwise
from math import sqrt

import numpy as np

from components.areas import Circle
from components.choices import Answer, BuildChoice, Plot
from components.ecs.rng import Rng
from components.ecs.table import Floats
from data.schema import shapes
from data.schema.cards import SkillDef
from data.schema.fields import at
from game.run import Run
from game.view import View
from systems.maths import TINY, clamp, length

WORN = 0.6
"""It repairs once a tower is down to this share of its health."""
IDLE_LANE = 0.3
"""What a lane counts for when the next wave does not come by it."""
AT_THE_LANTERN = 60.0
"""What gets through stands still at the lantern, so reaching it counts as this much lane."""
SAME_AGAIN = 0.75
"""Each tower of a kind makes the next of that kind less appealing."""
NEARLY_BEST = 0.75
"""It settles for what is worth this share of the best, and otherwise saves its scrap."""


def build_at_random(run: Run, choice: BuildChoice, rng: Rng) -> Answer:
    plots = range(len(choice.plots))
    wishes = [choice.building(plot, plan) for plot in plots for plan in range(len(choice.plans))]
    wishes += [Answer("repair"), *(Answer("upgrade", plot) for plot in plots)]
    return rng.pick([wish for wish in wishes if run.can(wish)] or [Answer("leave")])


def build_with_care(run: Run, choice: BuildChoice) -> Answer:
    """Repairs, then buys whatever adds most for its price, or saves up for that."""
    if any(plot.health < WORN for plot in choice.plots) and run.can(Answer("repair")):
        return Answer("repair")
    built = Counter(plot.tower for plot in choice.plots)
    worth: dict[Answer, float] = {}
    for index, plot in enumerate(choice.plots):
        if plot.tower and plot.upgrade_price is not None:
            gain = _worth(run, choice, plot, plot.tower, plot.level + 1, plot.upgraded_reach)
            gain -= _worth(run, choice, plot, plot.tower, plot.level, plot.reach)
            worth[Answer("upgrade", index)] = gain / max(1, plot.upgrade_price)
        for number, plan in enumerate(() if plot.tower else choice.plans):
            gain = _worth(run, choice, plot, plan.tower, 1, plan.reach)
            gain /= 1 + built[plan.tower] * (1 / SAME_AGAIN - 1)
            worth[choice.building(index, number)] = gain / max(1, plan.price)
    best = max(worth.values(), default=0)
    good = [wish for wish in worth if worth[wish] >= best * NEARLY_BEST and run.can(wish)]
    return max(good, key=worth.__getitem__, default=Answer("leave"))


def _worth(
    run: Run, choice: BuildChoice, plot: Plot, tower: str, level: int, reach: float
) -> float:
    skill = run.content.skill[run.content.tower[tower].skill]
    power = at(skill.damage, level) * _crowd(skill, level) / at(skill.cooldown, level)
    # Once it always has a target, more lane adds little.
    return power * sqrt(_cover(run, choice, Circle(plot.x, plot.y, reach), skill.grounded))


def _crowd(skill: SkillDef, level: int) -> float:
    """About how many monsters one cast hits."""
    match skill.shape:
        case shapes.Projectile(pierce=pierce, splash=splash):
            return 1 + at(pierce, level) / 2 + at(splash, level) / 10
        case shapes.Chain(bounces=bounces):
            return 1 + at(bounces, level) * 0.7
        case shapes.Placed(radius=radius) | shapes.Arc(radius=radius):
            return 1 + at(radius, level) / 12
    return 2.0


def _cover(run: Run, choice: BuildChoice, reach: Circle, grounded: bool) -> float:
    """The length of the ways that pass through its range, by how many will come by each."""
    assert run.view.siege
    ground, total = run.view.siege.map, sum(coming.number for coming in choice.coming) or 1
    covered = 0.0
    for index, lane in enumerate(ground.lanes):
        walk = fly = 0.0
        for coming in choice.coming:
            share = coming.number / total * (coming.lane == index)
            flies = run.content.monster[coming.monster].flies
            walk, fly = walk + share * (not flies), fly + share * flies
        points = [(point.x, point.y) for point in lane.points]
        covered += (walk + IDLE_LANE / len(ground.lanes)) * _inside(points, reach)
        covered += 0 if grounded else fly * _inside([points[0], points[-1]], reach)
    guards = length(ground.lantern.x - reach.x, ground.lantern.y - reach.y) <= reach.radius
    return covered + guards * AT_THE_LANTERN


def _inside(points: list[tuple[float, float]], reach: Circle) -> float:
    """The length of a course that lies in the circle."""
    inside = 0.0
    for (x, y), (to_x, to_y) in pairwise(points):
        span = length(to_x - x, to_y - y) + TINY
        dx, dy = (to_x - x) / span, (to_y - y) / span
        along = (reach.x - x) * dx + (reach.y - y) * dy
        aside = (reach.x - x) * dy - (reach.y - y) * dx
        half = sqrt(max(0.0, reach.radius * reach.radius - aside * aside))
        inside += clamp(along + half, 0, span) - clamp(along - half, 0, span)
    return inside


def pull_to_leader(view: View, x: Floats, y: Floats, gap: float) -> Floats | float:
    """Scores places by how near they are to the monster that is nearest to the lantern."""
    if (first := view.lane_leader()) is None:
        return 0.0
    dx, dy = view.monsters.x[first] - x, view.monsters.y[first] - y
    pull: Floats = -np.maximum(np.sqrt(dx * dx + dy * dy), gap) / 16
    return pull
