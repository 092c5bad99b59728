"""How a practised bot meets a Siege map's gates, watchfires, breakables and bombardment."""

from itertools import pairwise
from math import fsum

import numpy as np

from components.choices import Answer, BuildChoice
from components.ecs.table import Floats
from components.ground import Breakable
from components.units import NEVER
from data.schema.siege.maps import Lane, MapDef
from game.run import Run
from game.view import View
from systems.maths import length

GUARDED = 0.6
"""It opens a toll gate once that lane has this share of the best lane's towers."""
SOUND = 0.8
"""And only while the lantern has this share of its health."""
STEP = 15.0
LOW_FLAME, FULL_FLAME = 0.3, 0.95
SAFE_DISTANCE = 170.0
"""It runs no errand to a breakable while a monster is this near to a lantern."""
WORTH_A_BLAST = 5


def turn_gate(run: Run, choice: BuildChoice) -> Answer | None:
    """Opens the toll gates that it can afford to, and shuts the worst guarded of the others."""
    view = run.view
    if not (view.siege and view.gates and view.lantern):
        return None
    battlefield = view.siege.map
    guards = [_guard(choice, lane) for lane in battlefield.lanes]
    shares = {
        index: guards[gate.lane - 1] / (max(guards) or 1)
        for index, gate in enumerate(battlefield.gates)
        if run.can(Answer("gate", index))
    }
    bold = view.lantern.share >= SOUND
    paying = [n for n in shares if battlefield.gates[n].toll and bold and shares[n] >= GUARDED]
    wanted = sorted(shares.keys() - paying, key=lambda n: (shares[n], n))[: battlefield.most_shut]
    turns = [n for n in view.gates.shut if n in shares and n not in wanted]
    turns += [n for n in wanted if n not in view.gates.shut]
    return Answer("gate", turns[0]) if turns else None


def _guard(choice: BuildChoice, lane: Lane) -> float:
    """The length of the lane that each tower reaches, by the tower's level."""
    reached = []
    for start, end in pairwise(lane.points):
        steps = int(length(end.x - start.x, end.y - start.y) / STEP) + 1
        for step in range(steps):
            x, y = (a + (b - a) * step / steps for a, b in ((start.x, end.x), (start.y, end.y)))
            reached += [p.level for p in choice.plots if length(p.x - x, p.y - y) <= p.reach]
    return fsum(reached)


def pull(view: View, x: Floats, y: Floats) -> Floats | float:
    """Scores places by how near they are to what the map needs of the hero."""
    if not view.siege:
        return 0.0
    battlefield = view.siege.map
    goals, gap = _hungry_fires(view, battlefield), 0.0
    if not goals:
        goals = view.bombarding() or _worth_breaking(view, battlefield)
        gap = min(view.reach() * 0.6, 55.0)
    if not goals:
        return 0.0
    here = view.position
    goal_x, goal_y = min(goals, key=lambda goal: length(goal[0] - here.x, goal[1] - here.y))
    dx, dy = goal_x - x, goal_y - y
    scores: Floats = -np.maximum(np.sqrt(dx * dx + dy * dy), gap) / 7
    return scores


def _hungry_fires(view: View, battlefield: MapDef) -> list[tuple[float, float]]:
    """Those that towers need and that are low, and the one that it is feeding."""
    if not (rules := battlefield.watchfires):
        return []
    built, here = [battlefield.plots[tower.plot] for _, tower in view.towers()], view.position
    hungry = []
    for fire in view.watchfires():
        feeding = length(fire.x - here.x, fire.y - here.y) <= rules.reach
        needed = any(length(plot.x - fire.x, plot.y - fire.y) <= rules.radius for plot in built)
        if needed and fire.flame < (FULL_FLAME if feeding else LOW_FLAME):
            hungry.append((fire.x, fire.y))
    return hungry


def _worth_breaking(view: View, battlefield: MapDef) -> list[tuple[float, float]]:
    if not battlefield.breakables:
        return []
    monsters = view.monsters

    def within(x: float, y: float, reach: float) -> int:
        dx, dy = monsters.x - x, monsters.y - y
        return int(np.count_nonzero(dx * dx + dy * dy <= reach * reach))

    def is_worth(one: Breakable) -> bool:
        if blast := battlefield.breakables[one.id].blast:
            return within(one.body.x, one.body.y, blast.radius) >= WORTH_A_BLAST
        return one.sends_at != NEVER

    if any(within(lantern.x, lantern.y, SAFE_DISTANCE) for lantern in battlefield.lanterns):
        return []
    return [(one.body.x, one.body.y) for one in view.breakables() if is_worth(one)]
