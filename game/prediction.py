"""Where a player's own hero is drawn in a room, whose run plays their inputs a little late."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace
from typing import cast

from components.config import STICK, Input
from components.ecs.handles import Position
from components.units import HALF_DEPTH, TICKS_PER_SECOND, ticks
from game.run import Run
from systems.ground import blocking
from systems.hero import dashes
from systems.maths import clamp

SETTLE_SECONDS = 0.05
"""How quickly the drawn hero closes on a prediction that has changed."""
SNAP_DISTANCE = 120
"""A longer jump is a teleport or a new stage, and is not smoothed."""

Point = tuple[float, float]


def predicted_path(run: Run, inputs: Sequence[Input]) -> list[Point]:
    """Returns where the view's hero is, and then where they will be after each input. It foresees
    walking, dashing and obstacles, and changes nothing in the run."""
    view, rules = run.view, run.content.rules.hero
    hero, bounds, x, y = view.hero, view.bounds, view.position.x, view.position.y
    path = [(x, y)]
    if run.config.anchored or view.health.current <= 0:
        return path
    terrain, walk = view.terrain, 0 if view.sheet.stunned else view.stat("move_speed")
    walk *= 1 - hero.slowed_by_crowd * rules.wading
    run.enter()
    dash_seconds, dash_until, dash_ready = dashes.seconds(hero), hero.dash_until, hero.dash_ready
    facing_x, facing_y = hero.facing_x, hero.facing_y
    for tick, pressed in enumerate(inputs, run.tick + 1):
        push = math.hypot(pressed.move_x, pressed.move_y)
        if push and tick >= dash_until:
            facing_x, facing_y = pressed.move_x / push, pressed.move_y / push
        if pressed.dash and tick >= max(dash_ready, dash_until):
            dash_until, dash_ready = tick + ticks(dash_seconds), tick + ticks(view.dash_cooldown())
        dashing = tick < dash_until
        speed = view.dash_distance() / dash_seconds if dashing else walk * min(1, push / STICK)
        x = clamp(x + facing_x * speed / TICKS_PER_SECOND, bounds.left, bounds.right)
        y = clamp(y + facing_y * speed / TICKS_PER_SECOND, -HALF_DEPTH, bounds.top)
        if terrain:
            x, y = blocking.open_place(terrain, x, y)
        path.append((x, y))
    return path


@contextmanager
def seen_ahead(run: Run, inputs: Sequence[Input]) -> Iterator[None]:
    """Meanwhile the view shows its hero where these inputs lead, so that a bot in a room steers as
    a player there does. The run itself does not change."""
    view, (x, y) = run.view, predicted_path(run, inputs)[-1]
    actual, view.position = view.position, cast(Position, SimpleNamespace(x=x, y=y))
    try:
        yield
    finally:
        view.position = actual


class HeroPrediction:
    """Smooths the predictions of one frame after another. `run` is as the player's seat sees it."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self.place: Point = run.view.position.x, run.view.position.y

    def update(self, seconds: float, inputs: Sequence[Input], blend: float) -> None:
        """`inputs` are those that the run has yet to play, and `blend` is the share of a tick that
        has passed since the last."""
        path = predicted_path(self._run, inputs)
        (from_x, from_y), (to_x, to_y) = path[-2:] if len(path) > 1 else path * 2
        goal = from_x + (to_x - from_x) * blend, from_y + (to_y - from_y) * blend
        # The newest step is taken at once, so that only corrections are smoothed.
        passed = seconds * TICKS_PER_SECOND
        x, y = self.place[0] + (to_x - from_x) * passed, self.place[1] + (to_y - from_y) * passed
        far = math.dist((x, y), goal) > SNAP_DISTANCE
        share = 1 if far else 1 - math.exp(-seconds / SETTLE_SECONDS)
        self.place = x + (goal[0] - x) * share, y + (goal[1] - y) * share
