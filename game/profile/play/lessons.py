"""Lessons: the hints that point at something on a stage, and come back until they are learnt."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from math import dist
from typing import NamedTuple

from components.stage import DRINKS
from components.units import HALF_DEPTH, HALF_WIDTH, ticks
from data.schema.progress.goals import GoalEvent, HintDef, HintPlace, Reward
from game.profile.core.goals import ActiveGoal
from game.view import View

Point = tuple[float, float]
READ_TICKS = ticks(1)
"""Doing what a lesson says counts only once it has been up for this long."""


class Lesson(NamedTuple):
    hint: HintDef
    point: Point
    """Where on the field it points."""


class Lessons:
    """Shows the first lesson whose goal the run has met and whose place exists."""

    def __init__(self, view: View, hints: Mapping[str, HintDef], learnt: set[str]) -> None:
        self._view, self._tick = view, view.clock.tick
        self._hints = {
            name: hint
            for name, hint in hints.items()
            if hint.at and view.stage and name not in learnt
        }
        self._due: set[str] = set()
        self._ticks_shown = Counter[str]()
        self.current: tuple[str, Point] | None = None

    def goals(self) -> list[ActiveGoal]:
        """The goals that bring up lessons. Pass each to `add` when it is met."""
        return [
            ActiveGoal("hint", f"hint.{name}", f"hint.{name}", hint.goal, Reward())
            for name, hint in self._hints.items()
        ]

    def add(self, key: str) -> None:
        if (name := key.removeprefix("hint.")) in self._hints:
            self._due.add(name)

    def update(self, happened: set[GoalEvent]) -> set[str]:
        """Returns the ids of the lessons that have just been learnt."""
        passed, self._tick = self._view.clock.tick - self._tick, self._view.clock.tick
        if self.current:
            self._ticks_shown[self.current[0]] += passed
        learnt = {name for name in self._due if self._is_learnt(name, happened)}
        self._due -= learnt
        self.current = next(
            (
                (name, point)
                for name, hint in self._hints.items()
                if name in self._due and self._ticks_shown[name] < ticks(hint.seconds)
                if hint.at and (point := place_of(hint.at, self._view))
            ),
            None,
        )
        return learnt

    def _is_learnt(self, name: str, happened: set[GoalEvent]) -> bool:
        hint, shown = self._hints[name], self._ticks_shown[name]
        if hint.until is None:
            return shown >= ticks(hint.seconds)
        return hint.until in happened and shown >= READ_TICKS


def place_of(place: HintPlace, view: View) -> Point | None:
    """Returns where it is on the field, or None if it does not exist just now."""
    return _PLACES[place](view)


def _front(view: View) -> Point | None:
    monsters = view.monsters
    waiting = ((monsters.unlit > 0) & (monsters.x < HALF_WIDTH * 0.85)).any()
    if not ((light := view.light) and light.oil and waiting):
        return None
    return light.front, HALF_DEPTH / 4 if light.radius is None else light.y


def _lantern(view: View) -> Point | None:
    return (view.light.x, view.light.y) if view.light else None


def _portable(view: View) -> Point | None:
    portable = view.light and view.light.radius is not None and not view.config.anchored
    return _lantern(view) if portable and not view.has_flask() else None


def _flask(view: View) -> Point | None:
    if view.config.anchored or view.has_flask():
        return None
    return _nearest(view, [(flask.x, flask.y) for flask in view.flasks()])


def _home(view: View) -> Point | None:
    return _lantern(view) if view.has_flask() else None


def _full_lantern(view: View) -> Point | None:
    full = view.light and view.stage and view.light.oil >= view.stage.light.full
    return _home(view) if full else None


def _blackout(view: View) -> Point | None:
    return (_home(view) or _flask(view)) if view.light and not view.light.oil else None


def _low_oil(view: View) -> Point | None:
    low = view.light and view.stage and 0 < view.light.oil < view.stage.light.flask
    return (_home(view) or _flask(view)) if low else None


def _drinker(view: View) -> Point | None:
    monsters = view.monsters
    rows = ((view.column(DRINKS) > 0) & (monsters.unlit == 0)).nonzero()[0]
    return monsters.position(rows[0]) if len(rows) else None


def _beacon(view: View) -> Point | None:
    if view.config.anchored or not (view.light and view.light.oil):
        return None
    return _nearest(view, [(beacon.x, beacon.y) for beacon in view.beacons() if not beacon.flame])


def _call(view: View) -> Point | None:
    return (0, HALF_DEPTH) if view.horde and view.horde.may_call else None


def _nearest(view: View, points: list[Point]) -> Point | None:
    return min(points, key=partial(dist, (view.position.x, view.position.y)), default=None)


_PLACES: dict[HintPlace, Callable[[View], Point | None]] = {
    "front": _front,
    "flask": _flask,
    "home": _home,
    "full_lantern": _full_lantern,
    "low_oil": _low_oil,
    "blackout": _blackout,
    "drinker": _drinker,
    "beacon": _beacon,
    "gauge": lambda _: (-HALF_WIDTH * 0.69, HALF_DEPTH),
    "call": _call,
    "portable": _portable,
}
