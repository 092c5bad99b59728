"""Gives an affix the values of a roll. Its lists, by rarity, are read between their entries."""

from collections.abc import Sequence
from typing import Any, TypeVar

from components.checkpoint import MIDDLE_ROLL
from data.content import Content
from data.schema.actions import CastAction
from data.schema.effects import Effect, Modifier
from data.schema.fields import RARITIES, Model, at
from systems.maths import clamp

_M = TypeVar("_M", bound=Model)


def rolled(content: Content, affix: Effect, grade: int, roll: int) -> Effect:
    """Returns the affix with every number that depends on rarity set by this roll."""
    shift = content.rules.gear.roll_spread * (roll - MIDDLE_ROLL) / MIDDLE_ROLL
    return _shifted(content, affix, grade, shift) if shift else affix


def shifted_value(values: Sequence[float], grade: int, shift: float) -> float:
    """Returns the value at a grade, moved by up to one step toward a neighbour's.

    Past either end the last step is repeated, but by no more than half of the value. Whole numbers
    stay whole, and shares stay within 100%."""
    by_grade = [at(tuple(values), one) for one in range(1, len(RARITIES) + 1)]
    index = min(grade, len(by_grade)) - 1
    here, way = by_grade[index], 1 if shift > 0 else -1
    if 0 <= index + way < len(by_grade):
        step = by_grade[index + way] - here
    else:
        step = clamp(here - by_grade[index - way], -abs(here) / 2, abs(here) / 2)
    value = here + step * abs(shift)
    if max(map(abs, by_grade)) <= 1:
        value = clamp(value, -1.0, 1.0)
    if all(one == int(one) for one in by_grade):
        return float(round(value))
    return float(f"{value:.2g}") if step else here


def _shifted(content: Content, part: _M, grade: int, shift: float) -> _M:
    update: dict[str, Any] = {}
    for name, value in part:
        if not (isinstance(value, tuple) and value):
            continue
        if isinstance(value[0], Model):
            update[name] = tuple(_shifted(content, item, grade, shift) for item in value)
        elif isinstance(value[0], int | float) and len(values := _by_grade(part, value)) > 1:
            # A list, since a modifier's single value would count once for each grade.
            update[name] = (shifted_value(values, grade, shift),) * 2
    if isinstance(part, CastAction) and not part.of_hit:
        damage = content.skill[part.cast].damage
        if listed := at(damage, grade):
            update["power"] = part.power * shifted_value(damage, grade, shift) / listed
    return part.model_copy(update=update)


def _by_grade(part: Model, values: tuple[float, ...]) -> tuple[float, ...]:
    stacks = isinstance(part, Modifier) and len(values) == 1 and part.op != "override"
    return tuple(values[0] * n for n in range(1, len(RARITIES) + 1)) if stacks else values
