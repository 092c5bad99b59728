"""Where to step: each of nine ways is scored by the danger and the gain that it leads to."""

from functools import partial

import numpy as np

from components.config import STICK, Input
from components.ecs.table import Floats
from components.units import HALF_DEPTH
from data.schema.bot_hints import BotHint
from game.bots import ground, habits, shopping, stage, teamwork
from game.bots.siege import lane_leader, maps
from game.bots.sight import SeenMonsters
from game.bots.tuning import BotTuning
from game.run import Run
from game.view import View

WAYS = [(0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
_STEPS = np.array(WAYS) / np.sqrt(np.maximum(1, np.abs(WAYS).sum(axis=1)))[:, None]
LOOK_AHEAD = 0.3
SIGHT = 90.0
MOST_SEEN = 60
CHAFF_THREAT, MOST_THREAT = 0.7, 30.0
ALARM = 6.0
"""The danger at which it dashes."""


def decide(run: Run, tuning: BotTuning, held: Input, seen: SeenMonsters) -> Input:
    view, anchored = run.view, run.config.anchored
    here_x, here_y = view.position.x, view.position.y
    stride = 0 if anchored else view.stat("move_speed") * LOOK_AHEAD
    slip_x, slip_y = ground.drift(view, LOOK_AHEAD) if tuning.practised and stride else (0.0, 0.0)
    x = (here_x + slip_x + _STEPS[:, 0] * stride).clip(view.bounds.left, view.bounds.right)
    y = (here_y + slip_y + _STEPS[:, 1] * stride).clip(-HALF_DEPTH, view.bounds.top)
    x, y, blocked = ground.walked(view, x, y)
    habit = habits.current(run)
    noticed, fighting_gap = run.tick - tuning.reaction, habit.gap or _fighting_gap(view)
    crowding, gaps = _crowd(seen, x, y, here_x, here_y)
    crowding *= 1 if habit.crowd_fear is None else habit.crowd_fear
    danger = crowding + _warnings(run, x, y, noticed) + _shots(view, x, y, noticed)
    wariness = tuning.caution * (2 - view.health.share)
    errand = stage.errand(run, seen, tuning, habit) or stage.home_by_habit(run, habit)
    gain = _loot(run, x, y, tuning.practised) - np.abs(gaps - fighting_gap) / 60
    gain += lane_leader.pull(view, x, y, fighting_gap) + stage.pull(run, errand, tuning, x, y)
    gain += maps.pull(view, x, y) if tuning.practised else 0
    gain += 0 if habit is habits.NO_HABIT else habits.pull(run, habit, _STEPS, x, y)
    if run.config.party and not anchored:
        ember = teamwork.ember_to_tend(view)
        # A fallen friend comes before every errand.
        gain = teamwork.pull(run, ember, x, y) + (0 if ember else gain)
    score = gain - danger * wariness - _cornered(x, y, view.bounds.left)
    score -= blocked + ground.nuisance(run, x, y)
    score[WAYS.index((held.move_x // STICK, held.move_y // STICK))] += 0.05
    best = int(score.argmax())
    trapped = danger[best] * tuning.caution > ALARM or view.sheet.stunned
    landing = partial(_landing_worth, run, tuning, habit, seen, errand)
    if (
        not trapped
        and (way := habits.dash_way(run, habit, seen, _STEPS, best, landing)) is not None
    ):
        best, trapped = way, True
    boss_near = bool(view.bosses()) and gaps[0] < SIGHT
    visits = tuning.practised and anchored and (_wanted(run, True) or stage.wants_beacon(run))
    return Input(
        WAYS[best][0] * STICK,
        WAYS[best][1] * STICK,
        dash=bool(trapped) and run.tick >= view.hero.dash_ready,
        ultimate=bool(view.hero.nearby >= 12 or boss_near),
        interact=bool(visits) or stage.handles_lantern(run, errand),
        lock=stage.lock(run, seen, errand) if tuning.practised else None,
    )


def _landing_worth(
    run: Run,
    tuning: BotTuning,
    habit: BotHint,
    seen: SeenMonsters,
    errand: stage.Errand | None,
    x: Floats,
    y: Floats,
) -> Floats:
    """Scores the places where a dash would end. The crowd counts less, as the dash thins it."""
    view, noticed = run.view, run.tick - tuning.reaction
    x, y = x.clip(view.bounds.left, view.bounds.right), y.clip(-HALF_DEPTH, view.bounds.top)
    crowding, _ = _crowd(seen, x, y, view.position.x, view.position.y)
    crowding *= 1 if habit.crowd_fear is None else habit.crowd_fear
    danger = crowding / 2 + _warnings(run, x, y, noticed) + _shots(view, x, y, noticed)
    gain = stage.pull(run, errand, tuning, x, y) - _cornered(x, y, view.bounds.left)
    return gain - danger * tuning.caution * (2 - view.health.share)


def _crowd(
    seen: SeenMonsters, x: Floats, y: Floats, here_x: float, here_y: float
) -> tuple[Floats, Floats]:
    """Returns the danger of melee at each place, and its gap to the nearest monster."""
    if not len(seen.x):
        return np.zeros(len(x)), np.abs(x) + np.abs(y)
    dx, dy = seen.x - here_x, seen.y - here_y
    distance = np.sqrt(dx * dx + dy * dy)
    rows = (distance <= max(SIGHT, distance.min())).nonzero()[0]
    if len(rows) > MOST_SEEN:
        rows = rows[distance[rows].argsort(kind="stable")[:MOST_SEEN]]
    dx = seen.x[rows] + seen.vx[rows] * LOOK_AHEAD - x[:, None]
    dy = seen.y[rows] + seen.vy[rows] * LOOK_AHEAD - y[:, None]
    gaps = np.sqrt(dx * dx + dy * dy) - seen.size[rows]
    weight = np.where(seen.chaff[rows] > 0, CHAFF_THREAT, 2 + 2 * np.minimum(seen.rank[rows], 2))
    # Only one of the hits that land together counts, so a thicker crowd adds less and less.
    threat = _row_sums(np.maximum(0, 1 - gaps / 28) * weight)
    return threat / (1 + threat / MOST_THREAT), gaps.min(axis=1)


def _warnings(run: Run, x: Floats, y: Floats, noticed: int) -> Floats:
    view, danger = run.view, np.zeros(len(x))
    areas = [t.area for t in view.telegraphs() if t.cast.spell.hostile and t.start <= noticed]
    areas += [p.area for p in view.ground_effects() if p.cast.spell.hostile and p.start <= noticed]
    areas += [charge.line for _, charge in view.charges()] + ground.dangers(run, noticed)
    for area in filter(None, areas):
        # The second term leads out of an area too large to leave in one step.
        margins = np.array([[5.0], [-12.0], [-30.0]])
        danger += area.covers(x[None], y[None], margins).cumsum(axis=0)[-1] * 3.0
        danger += area.covers(x, y, 5.0) * 4.0
    return danger


def _shots(view: View, x: Floats, y: Floats, noticed: int) -> Floats:
    shots = view.shots
    rows = ((shots.hostile > 0) & (shots.born_at <= noticed)).nonzero()[0]
    if not len(rows):
        return np.zeros(len(x))
    vx, vy = shots.vx[rows], shots.vy[rows]
    dx, dy = x[:, None] - shots.x[rows], y[:, None] - shots.y[rows]
    when = np.minimum(np.maximum((dx * vx + dy * vy) / (vx * vx + vy * vy + 1), 0), 0.6)
    dx, dy = dx - vx * when, dy - vy * when
    miss = np.sqrt(dx * dx + dy * dy) - shots.size[rows]
    return _row_sums(np.maximum(0, 1 - miss / 16) * 6)


def _loot(run: Run, x: Floats, y: Floats, shops: bool) -> Floats:
    pickups, gain = run.view.pickups, np.zeros(len(x))
    rows = ((pickups.pulled == 0) & (pickups.x <= _lit_edge(run.view) + 30)).nonzero()[0]
    if len(rows):
        dx, dy = pickups.x[rows] - x[:, None], pickups.y[rows] - y[:, None]
        lure = _row_sums(np.sqrt(pickups.worth[rows]) / (np.sqrt(dx * dx + dy * dy) + 40))
        gain += (lure - lure[0]) / (lure.max() - lure.min() + 1e-9) * min(2.0, 0.8 + len(rows) / 25)
    for goal in _wanted(run, shops)[:1]:
        goal_x, goal_y = ground.next_toward(run.view, *goal)
        dx, dy = goal_x - x, goal_y - y
        gain -= np.sqrt(dx * dx + dy * dy) / 12
    return gain


def _lit_edge(view: View) -> float:
    return view.light.front if view.light else view.bounds.right


def _wanted(run: Run, shops: bool) -> list[tuple[float, float]]:
    """Chests, and the merchant if it has gold to spare. It leaves bargains alone."""
    kinds = run.content.landmark
    cheapest = min((buff.price for buff in run.content.buff.values()), default=0)
    buying = shops and run.view.progression.gold >= cheapest * 2 + shopping.hoard(run)
    return [
        (landmark.x, landmark.y)
        for landmark in run.view.landmarks()
        if not kinds[landmark.id].asks
        and (run.config.anchored or not landmark.prize)
        and landmark.x <= run.view.bounds.right
        and (buying or not kinds[landmark.id].seconds)
    ]


def _fighting_gap(view: View) -> float:
    """Near enough for the basic attack, and no nearer than it need be."""
    return min(view.reach() * 0.75, 70.0)


def _cornered(x: Floats, y: Floats, left: float) -> Floats:
    walls: Floats = np.maximum(0, np.abs(y) - HALF_DEPTH + 30) / 25
    return walls + np.maximum(0, left + 70 - x) / 30


def _row_sums(terms: Floats) -> Floats:
    """Strictly from left to right, as numpy's `sum` does not promise."""
    return terms.cumsum(axis=1)[:, -1]
