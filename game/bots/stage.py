"""How bots play the light: when they fetch oil and prizes, and whom they lock."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.ecs.table import Floats, Ints
from components.loot import Landmark
from components.stage import Light
from data.schema.actions import GainAction
from data.schema.bot_hints import BotHint
from data.schema.fields import RANKS
from game.bots import breaking, ground, lantern, posts, shopping
from game.bots.habits import NO_HABIT
from game.bots.sight import SeenMonsters
from game.bots.tuning import BotTuning
from game.run import Run
from systems.maths import length
from systems.stage import light_shape

BOSS = RANKS.index("boss")
HOME_X = -110.0
"""With nothing to do it fights about here, or farther back if the light is short."""
FIT, HURT = 0.6, 0.35
"""Above the first share of its health it goes for prizes, and below the second not for oil."""
LOW_OIL = 0.25
DARK_DEPTH = 60.0
BEACON_DETOUR = 70.0
LURE = 90.0
"""It draws a boss out of the dark by standing this far inside the light."""
POST_DEPTH, POST_LEASH = 30.0, 8.0
"""It holds a post only this far inside the light, and strays from it freely by the second."""
CONFINED = 0.5
"""What each unit of distance on the wrong side of the front costs a confined bot."""


class Errand(NamedTuple):
    x: float
    y: float
    urgency: float
    """The score that each unit of distance toward it is worth."""
    within: float = 0.0
    with_lantern: bool = False
    lock: tuple[int, int] | None = None
    """Where to click on the way."""


def errand(
    run: Run, seen: SeenMonsters, tuning: BotTuning, habit: BotHint = NO_HABIT
) -> Errand | None:
    """Returns where it most wants to be, if anywhere."""
    view, stage, light = run.view, run.view.stage, run.view.light
    if not (stage and light):
        return None
    health, flasks = view.health.share, view.flasks()
    # A hero of the dark gains ground as the light shrinks, so they only keep it from going out.
    lets_it_burn_low = habit.home == "dark" and light.oil > LOW_OIL
    if any(flask.carrier is view.hero for flask in flasks) and not lets_it_burn_low:
        return Errand(light.x, light.y, 0.16)
    if habit.homesick and (home := home_by_habit(run, habit)):
        return home._replace(urgency=home.urgency * habit.homesick)
    if light.drinkers and tuning.keeps_to != "dark" and not lets_it_burn_low:
        return Errand(light.x + stage.light.pour_radius, light.y, 0.14, view.reach() / 2)
    places = [
        (f.x, f.y) for f in flasks if not f.carrier and (health > HURT or light.oil < LOW_OIL)
    ]
    if lets_it_burn_low or (not tuning.practised and light.oil > 2 * LOW_OIL):
        places = []
    carries = tuning.practised and tuning.keeps_to != "dark"
    if carries and (place := lantern.destination(view, places, health > FIT, health < HURT)):
        x, y = place if light.carrier else (light.x, light.y)
        return Errand(x, y, 0.14, with_lantern=True)
    prizes = [(m.x, m.y) for m in view.landmarks() if m.prize and _is_worth_a_trip(run, m, tuning)]
    prizes += shopping.merchants_worth_a_trip(run) if tuning.practised else []
    places = places if places and light.oil < LOW_OIL else places + prizes
    if tuning.keeps_to == "light":
        places = [place for place in places if not _past_the_light(run, *np.array([place]).T)[0]]
    here = view.position.x, view.position.y
    for beacon in (
        view.beacons() if tuning.practised and light.oil > LOW_OIL and health > FIT else ()
    ):
        near = length(beacon.x - here[0], beacon.y - here[1]) < BEACON_DETOUR
        if near and not beacon.flame and tuning.keeps_to is None and habit.home != "dark":
            return Errand(beacon.x, beacon.y, 0.08, stage.beacons.reach / 2)
    if places:
        x, y = min(places, key=lambda place: length(place[0] - here[0], place[1] - here[1]))
        return Errand(x, y, 0.2 if light.oil < LOW_OIL else 0.14)
    if any(boss.shrouded for _, boss in view.bosses()) and tuning.keeps_to != "dark":
        x = light.x if stage.light.circle else max(light.front - LURE, HOME_X * 2)
        return Errand(x, light.y, 0.1, LURE / 4)
    if len(foes := _boss_targets(run, seen)) and health > HURT:
        return Errand(seen.x.item(foes[0]), seen.y.item(foes[0]), 0.05, view.reach() * 0.8)
    at_home = habit.home in (None, "light")
    return _use_of_ground(run, seen, tuning, light, at_home) if tuning.practised else None


def _use_of_ground(
    run: Run, seen: SeenMonsters, tuning: BotTuning, light: Light, holds_posts: bool
) -> Errand | None:
    view = run.view
    if shot := breaking.barrel(view, seen, tuning):
        return Errand(shot.x, shot.y, 0.08, lock=breaking.lock(view, seen, shot))
    if view.health.share > FIT and light.oil > LOW_OIL:
        right = light.front if tuning.keeps_to == "light" else view.bounds.right
        if nest := breaking.nest(view, right):
            return Errand(nest.x, nest.y, 0.1, nest.radius)
    holds_posts = holds_posts and tuning.keeps_to != "dark"
    if holds_posts and (post := posts.best(run, seen, light.front - POST_DEPTH)):
        lit = not _past_the_light(run, *np.array([post]).T)[0]
        return Errand(*post, 0.035, POST_LEASH) if lit else None
    return None


def home_by_habit(run: Run, habit: BotHint) -> Errand | None:
    """Returns where a hero who is not at home in the lantern's light fights."""
    view, light = run.view, run.view.light
    if not (view.stage and light) or habit.home in (None, "light"):
        return None
    x, y = view.position.x, view.position.y
    if habit.home == "beacons" and (beacons := view.beacons()):
        nearest = min(beacons, key=lambda one: (one.flame > 0, length(one.x - x, one.y - y)))
        return Errand(nearest.x, nearest.y, 0.06, view.stage.beacons.reach / 2)
    if view.in_light():
        return Errand(x + DARK_DEPTH, y, 0.08)
    # It keeps clear of the edge, or each step back from a monster would be into the light.
    near_the_edge = light.radius is None and x < light.front + DARK_DEPTH
    return Errand(x + DARK_DEPTH, y, 0.04 if near_the_edge else 0.0)


def pull(
    run: Run, wanted: Errand | None, tuning: BotTuning, x: Floats, y: Floats
) -> Floats | float:
    """Scores places by the errand, or by how near they are to home."""
    if not (run.view.stage and (light := run.view.light)):
        return 0.0
    score: Floats = np.zeros(len(x))
    if wanted:
        goal_x, goal_y = ground.next_toward(run.view, wanted.x, wanted.y)
        dx, dy = goal_x - x, goal_y - y
        score -= np.maximum(np.sqrt(dx * dx + dy * dy), wanted.within) * wanted.urgency
    elif tuning.keeps_to != "dark":
        score -= _from_home(light, x, y) / 40
    if tuning.keeps_to == "light":
        score -= _past_the_light(run, x, y) * CONFINED
    elif tuning.keeps_to == "dark":
        score -= np.maximum(0, light_shape.depth(light, x, y)) * CONFINED
    return score


def lock(run: Run, seen: SeenMonsters, wanted: Errand | None = None) -> tuple[int, int] | None:
    """Returns where to click: on a lit drinker of oil, a boss or its guard, or for the errand."""
    if not run.view.stage:
        return None
    drinks = run.view.bestiary.drinks[seen.kind]
    rows = (drinks & (seen.unlit == 0)).nonzero()[0]
    rows = rows if len(rows) else _boss_targets(run, seen)
    if not len(rows):
        return wanted.lock if wanted else None
    if run.view.hero.locked in seen.entity[rows]:
        return None
    return round(seen.x.item(rows[0])), round(seen.y.item(rows[0]))


def wants_beacon(run: Run) -> bool:
    """Whether an anchored hero should press the visit key, to light one."""
    view = run.view
    return not view.landmarks() and any(not beacon.flame for beacon in view.beacons())


def handles_lantern(run: Run, wanted: Errand | None) -> bool:
    """Whether it should press the visit key, to lift the lantern or to set it down."""
    view, needs_it = run.view, bool(wanted and wanted.with_lantern)
    if view.light and view.light.carrier is view.hero:
        return not needs_it
    return needs_it and view.may_lift_lantern()


def _from_home(light: Light, x: Floats, y: Floats) -> Floats:
    """Returns how far each place is from where it likes to fight: well inside the light."""
    inside = light_shape.depth(light, x, y)
    if light.radius is not None:
        return np.maximum(0, light.radius / 2 - inside)
    return np.maximum(0, x - np.maximum(np.minimum(HOME_X, x + inside - 30), HOME_X * 2))


def _past_the_light(run: Run, x: Floats, y: Floats) -> Floats:
    """Returns how far each place is outside the light. In a blackout, the least light counts."""
    light, stage = run.view.light, run.view.stage
    assert light and stage
    if circle := stage.light.circle:
        light = replace(light, radius=max(light.radius or 0, circle.low_radius))
    else:
        light = replace(light, front=max(light.front, stage.light.low_front))
    return np.maximum(0, -light_shape.depth(light, x, y))


def _boss_targets(run: Run, seen: SeenMonsters) -> Ints:
    """Returns the summons that guard a boss, nearest first, or else the bosses."""
    for entity, boss in run.view.bosses():
        if boss.guarded and len(rows := (seen.summoner == entity).nonzero()[0]):
            dx, dy = seen.x[rows] - run.view.position.x, seen.y[rows] - run.view.position.y
            nearest_first: Ints = rows[(dx * dx + dy * dy).argsort(kind="stable")]
            return nearest_first
    return (seen.rank >= BOSS).nonzero()[0]


def _is_worth_a_trip(run: Run, mark: Landmark, tuning: BotTuning) -> bool:
    kind, health = run.content.landmark[mark.id], run.view.health.share
    if kind.asks:
        return False
    if any(isinstance(action, GainAction) and action.gain == "health" for action in kind.do):
        return health < 0.7
    return tuning.practised and health > FIT
