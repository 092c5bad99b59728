"""What worn gear does: its own effects, its affixes, its sets and its item levels."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping

from components.checkpoint import Piece
from components.combat import EffectInstance
from components.siege import WornEntry
from data.content import Content
from data.schema.conditions import Condition
from data.schema.effects import Effect, Modifier
from data.schema.siege.gear import Slot
from systems.maths import compound
from systems.siege import affix_rolls
from systems.siege.gear_rolls import grade


def entries_of(gear: Iterable[Piece]) -> Iterator[WornEntry]:
    for piece in gear:
        yield WornEntry(f"gear.{piece.gear}", grade(piece))
        for name, roll in piece.rolled_affixes:
            yield WornEntry(f"affix.{name}", grade(piece), roll)


def effects_of(content: Content, worn: Collection[WornEntry]) -> Iterator[EffectInstance]:
    for key, level, roll in worn:
        yield EffectInstance(
            key, affix_rolls.rolled(content, content.entry(key), level, roll), level
        )
    gear = [key.removeprefix("gear.") for key, _, _ in worn if key.startswith("gear.")]
    for name, count in set_counts(content, gear).items():
        if count > 1:
            yield EffectInstance(f"gear_set.{name}", content.gear_set[name], count - 1)


def set_counts(content: Content, gear: Collection[str]) -> dict[str, int]:
    """Returns how many of this gear belong to each set that has any of it."""
    counts = {name: len({*bonus.pieces} & {*gear}) for name, bonus in content.gear_set.items()}
    return {name: count for name, count in counts.items() if count}


def level_damage(content: Content, gear: Iterable[Piece]) -> float:
    """Returns what these pieces' item levels multiply the damage of heroes and towers by."""
    return _compounded(content, gear, content.rules.gear.level_damage)


def level_guard(content: Content, gear: Iterable[Piece]) -> float:
    """Returns what these pieces' item levels divide the attack of monsters by."""
    return _compounded(content, gear, content.rules.gear.level_guard)


def level_effect(content: Content, gear: Iterable[Piece]) -> EffectInstance:
    """Returns `level_damage` as an effect. It may pass the bounds that a pack's numbers have."""
    more = (level_damage(content, gear) - 1,)
    modifiers = tuple(
        Modifier.model_construct(stat="damage", op="more", value=more, when=when)
        for when in (Condition(), Condition(role="tower"))
    )
    return EffectInstance("rules.gear", Effect.model_construct(name="", modifiers=modifiers), 1)


def _compounded(content: Content, gear: Iterable[Piece], shares: Mapping[Slot, float]) -> float:
    known = (piece for piece in gear if piece.gear in content.gear)
    return math.prod(
        (compound(1 + shares.get(content.gear[p.gear].slot, 0), p.level) for p in known), start=1.0
    )
