"""How a bot plays a hero as they are meant to be played, from the hints in their data."""

from collections.abc import Callable

import numpy as np

from components.ecs.table import Floats
from data.schema.bot_hints import BotHint
from game.bots.sight import SeenMonsters
from game.run import Run
from systems.maths import TINY

PlaceScores = Callable[[Floats, Floats], Floats]
NO_HABIT = BotHint()
DASH_WITHIN = 70.0
"""It dashes by habit only with a monster this near."""
DASH_WIDTH, LANDING = 14.0, 40.0
"""How near to its path, or to its end, a dash is taken to strike."""
DASH_PULL = 2.5
"""What a dash that strikes anything is worth, against ending in a worse place."""
COLLECTS_WITHIN = 150.0


def current(run: Run) -> BotHint:
    """Returns the hints that hold just now, as one."""
    view, habit = run.view, NO_HABIT
    of_skills = [hint for slot in view.skills.slots for hint in slot.spell.skill.habits]
    of_relics = (hint for name in view.relics.held for hint in run.content.relic[name].bot.habits)
    for hint in (*of_skills, *run.content.hero[view.hero.id].bot.habits, *of_relics):
        if hint.weapon in (None, view.hero.weapon) and view.holds(hint.when):
            given = {key: value for key, value in hint if key in hint.model_fields_set}
            habit = hint if habit is NO_HABIT else habit.model_copy(update=given)
    return habit


def pull(run: Run, habit: BotHint, steps: Floats, x: Floats, y: Floats) -> Floats:
    """Scores each way to step, of which the first is standing still. They lead to `x`, `y`."""
    view, score = run.view, np.zeros(len(steps))
    score[0] = (habit.still or 0) - (habit.restless or 0)
    if habit.faces and (row := view.monsters.live_row(view.hero.target)) is not None:
        dx, dy = view.monsters.x[row] - view.position.x, view.monsters.y[row] - view.position.y
        # Standing still, it goes on facing the way that it last walked.
        ways = np.vstack(((view.hero.facing_x, view.hero.facing_y), steps[1:]))
        along = (ways[:, 0] * dx + ways[:, 1] * dy) / (np.sqrt(dx * dx + dy * dy) + TINY)
        score += habit.faces * np.maximum(along, 0)
    if habit.collects:
        pickups = view.pickups
        rows = (pickups.kind == list(run.content.pickup).index(habit.collects)).nonzero()[0]
        if len(rows):
            dx, dy = pickups.x[rows] - x[:, None], pickups.y[rows] - y[:, None]
            score -= np.minimum(np.sqrt(dx * dx + dy * dy).min(axis=1), COLLECTS_WITHIN) / 14
    return score


def dash_way(
    run: Run, habit: BotHint, seen: SeenMonsters, steps: Floats, best: int, worth_of: PlaceScores
) -> int | None:
    """Returns the way in which it dashes by habit, or None. `best` is the way it would walk."""
    view = run.view
    if habit.dash in (None, "danger") or run.tick < view.hero.dash_ready or not len(seen.x):
        return None
    dx, dy, reach = seen.x - view.position.x, seen.y - view.position.y, view.dash_distance()
    within = max(DASH_WITHIN, reach + DASH_WIDTH)
    if not (near := dx * dx + dy * dy < within * within).any():
        return None
    if habit.dash == "ready" or run.config.anchored:
        return best
    dx, dy, size = dx[near], dy[near], seen.size[near]
    along = steps[:, :1] * dx + steps[:, 1:] * dy
    aside = np.abs(steps[:, :1] * dy - steps[:, 1:] * dx)
    if any(
        slot.spell.skill.dash and slot.spell.skill.dash.strikes == "end"
        for slot in view.skills.slots
    ):
        caught = (along - reach) * (along - reach) + aside * aside < LANDING * LANDING
    else:
        caught = (along > 0) & (along < reach + size) & (aside < DASH_WIDTH + size)
    struck = (caught * (1 + 3 * np.minimum(seen.rank[near], 1))).sum(axis=1)
    there = worth_of(view.position.x + steps[:, 0] * reach, view.position.y + steps[:, 1] * reach)
    worth = np.where(struck > 0, DASH_PULL + np.sqrt(struck) + there - there[0], 0)
    return int(worth.argmax()) if worth.max() > 0 else None
