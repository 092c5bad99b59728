"""The real numbers that the screens show: what a card would change, and what the hero has."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from components.choices import Dealt
from components.config import RunConfig
from components.hero import PerkHolder, Sheet
from components.world import only
from data.content import Content
from data.schema.cards import Card, Enhancement, Skill
from data.schema.effects import Cast, Modifier
from data.schema.fields import RARITIES, Model, Percent, at
from data.schema.stats import Stat
from systems.rules import sheets, stats
from systems.rules.combat import spells
from systems.rules.draft import holdings, synergy

Unit = Literal["number", "percent", "seconds", "bonus", "switch"]


class Change(NamedTuple):
    label: str
    """`stat.ID`, or the name of a skill's or a trigger's field, such as `cooldown`."""
    before: float | None
    after: float
    unit: Unit
    """A `bonus` is a signed share, for a modifier that applies only at times."""
    burden: bool = False
    """Less of it is better."""


class Preview(NamedTuple):
    level: int
    """How many picks of it the hero would then have."""
    max_level: int
    described_at: int
    """The level to fill its description at: for an enhancement, its rarity."""
    changes: list[Change]
    partners: list[str]
    """The held cards that it works with, the strongest tie first."""
    evolves: str | None
    """The skill, as `KIND.ID`, of an evolution that it is part of and that is within reach."""
    numbers: dict[str, float]
    """A skill's `skill_numbers` after the pick. Empty for any other card."""


class Recipe(NamedTuple):
    evolution: str
    skill: str
    perk: str
    """These three are `KIND.ID`."""
    skill_ready: bool
    perk_held: bool


def preview(dealt: Dealt) -> Preview:
    key, card = dealt.key, only(Content).cards[dealt.key]
    level = only(PerkHolder).levels.get(key, 0) + 1
    grade = RARITIES.index(dealt.rarity) + 1 if isinstance(card, Enhancement) else level
    numbers: dict[str, float] = {}
    if isinstance(card, Skill):
        numbers = skill_numbers(key, level, sheets.with_card(key, level))
        changes = _skill_changes(key, card, level, numbers)
    else:
        changes = _passive_changes(key, card, grade)
    reached = [r.evolution for r in recipes() if key in (r.skill, r.perk)]
    top = holdings.max_level(key)
    evolves = next(iter(reached), None)
    return Preview(level, top, grade, changes, synergy.partners(key), evolves, numbers)


def skill_numbers(key: str, level: int, sheet: Sheet | None = None) -> dict[str, float]:
    """A skill's `damage`, `cooldown` and `mana` with the hero's stats, rounded for display."""
    spell, sheet = spells.unbound(key.partition(".")[2], level, "skill"), sheet or only(Sheet)
    might = stats.total(sheet, "attack", spell) / only(Content).rules.combat.par_attack
    damage = spell.damage * might * stats.total(sheet, "damage", spell)
    mana = at(spell.skill.mana, level) * stats.total(sheet, "mana_cost", spell)
    return {
        "damage": round(damage, 1 if damage < 100 else 0),
        "cooldown": round(spells.cooldown(spell), 2),
        "mana": round(mana, 1),
    }


def usual_stat(name: Stat) -> float:
    """The stat as the mode and the difficulty alone make it."""
    content, config, sheet = only(Content), only(RunConfig), only(Sheet)
    given = content.mode[config.mode].modifiers + content.difficulty[config.difficulty].modifiers
    terms = [term for term in sheet.terms.get(name, []) if any(term.modifier is m for m in given)]
    return stats.total(Sheet(sheet.base, terms={name: terms}, weights=sheet.weights), name)


def recipes() -> list[Recipe]:
    held = only(PerkHolder).levels
    found = []
    for name, skill in only(Content).skill.items():
        if skill.evolves and (base := f"skill.{skill.evolves.base}") in held:
            perk = f"perk.{skill.evolves.catalyst}"
            ready = held[base] >= holdings.max_level(base)
            found.append(Recipe(f"skill.{name}", base, perk, ready, perk in held))
    return found


def _skill_changes(key: str, skill: Skill, level: int, after: dict[str, float]) -> list[Change]:
    before = skill_numbers(key, level - 1) if level > 1 else {}
    if skill.evolves and (base := f"skill.{skill.evolves.base}") in only(PerkHolder).levels:
        before = skill_numbers(base, only(PerkHolder).levels[base])
    changes = [
        Change("damage", before.get("damage"), after["damage"], "number"),
        Change("cooldown", before.get("cooldown"), after["cooldown"], "seconds", burden=True),
        Change("mana", before.get("mana"), after["mana"], "number", burden=True),
    ]
    rest = [*_levelled(skill.shape, level), *_triggered(skill, level)] if level > 1 else []
    return [c for c in (changes[0], *rest, *changes[1:]) if c.after and c.before != c.after]


def _passive_changes(key: str, card: Card, level: int) -> list[Change]:
    rules, sheet = only(Content).stat, only(Sheet)
    trial = sheets.with_card(key, level)
    changes: dict[Stat, Change] = {}
    for modifier in card.modifiers:
        name, label = modifier.stat, f"stat.{modifier.stat}"
        before, after = stats.total(sheet, name), stats.total(trial, name)
        if before != after:
            changes[name] = Change(label, before, after, rules[name].shown, rules[name].burden)
        elif modifier.op != "override" and not modifier.per:
            stacked = level > 1 and not isinstance(card, Enhancement)
            had = stats.worth(modifier, level - 1) if stacked else None
            worth = stats.worth(modifier, level)
            changes.setdefault(name, Change(label, had, worth, _unit(modifier), rules[name].burden))
    upgrade = level > 1 and not isinstance(card, Enhancement)
    return [*changes.values(), *(_triggered(card, level) if upgrade else ())]


def _triggered(card: Card, level: int) -> list[Change]:
    """What a level changes in a card's triggers, and in the skills that they cast."""
    changes: list[Change] = []
    for part in (*card.triggers, *(do for trigger in card.triggers for do in trigger.do)):
        changes += _levelled(part, level)
        if isinstance(part, Cast):
            skill = only(Content).skill[part.cast]
            changes += (change for change in _levelled(skill, level) if change.label == "damage")
            changes += _levelled(skill.shape, level)
    return list(dict.fromkeys(changes))


def _unit(modifier: Modifier) -> Unit:
    share = modifier.op != "add" or only(Content).stat[modifier.stat].shown == "percent"
    return "bonus" if share else "number"


def _levelled(part: Model, level: int) -> Iterator[Change]:
    """The fields of a shape, trigger or action that differ from the level before."""
    for name, field in type(part).model_fields.items():
        values = getattr(part, name)
        if isinstance(values, tuple) and values and isinstance(values[0], int | float):
            before, after = at(values, level - 1), at(values, level)
            share = Percent() in field.metadata or getattr(part, "of", None) or name == "of_hit"
            timed = name in ("seconds", "cooldown")
            if before != after:
                unit: Unit = "seconds" if timed else "percent" if share else "number"
                yield Change(name, before, after, unit, burden=name == "cooldown")
