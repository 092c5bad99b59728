"""The real numbers that the screens show: what a card would change, and what the hero has."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from components.choices import CardOffer
from components.config import RunConfig
from components.draft import PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from components.stats import StatSheet
from data.content import Content
from data.schema.actions import CastAction
from data.schema.cards import CardDef, EnhancementDef, SkillDef
from data.schema.effects import Modifier
from data.schema.fields import COUNTER_PREFIX, Model, Percent, at, grade_of
from data.schema.stats import Stat
from systems.combat import spells
from systems.draft import overlevels, owned_cards
from systems.draft.ties import Tie, strongest_tie
from systems.stats import stat_sheet, stat_values

Unit = Literal["number", "percent", "seconds", "bonus", "switch"]


class StatChange(NamedTuple):
    label: str
    """`stat.ID`, `counter.ID` for a cost, or the name of a field, such as `cooldown`."""
    before: float | None
    after: float
    unit: Unit
    """A `bonus` is a signed share, for a modifier that applies only at times."""
    burden: bool = False
    """Less of it is better."""


class CardPreview(NamedTuple):
    level: int
    """How many picks of it the hero would then have. A skill's may be past `max_level`."""
    max_level: int
    described_at: int
    """The level to fill its description at: for an enhancement, its rarity."""
    changes: list[StatChange]
    tie: Tie | None
    """Why it works with what the hero holds."""
    evolves: str | None
    """The skill, as `KIND.ID`, of an evolution that it is part of and that is within reach."""
    numbers: dict[str, float]
    """A skill's `skill_numbers` after the pick. Empty for any other card."""


class EvolutionRecipe(NamedTuple):
    evolution: str
    skill: str
    perk: str
    """These three are `KIND.ID`."""
    skill_ready: bool
    perk_held: bool


def preview(hero: Hero, offer: CardOffer) -> CardPreview:
    key, card = offer.key, resource(Content).cards[offer.key]
    if overlevels.is_next(hero, key):
        return _overlevel_preview(hero, key)
    level = hero.get(PerkHolder).levels.get(key, 0) + 1
    grade = grade_of(offer.rarity) if isinstance(card, EnhancementDef) else level
    numbers: dict[str, float] = {}
    if isinstance(card, SkillDef):
        numbers = skill_numbers(hero, key, level, stat_sheet.with_card(hero, key, level))
        changes = _skill_changes(hero, key, card, level, numbers)
    else:
        changes = _passive_changes(hero, key, card, grade)
    reached = [r.evolution for r in recipes(hero) if key in (r.skill, r.perk)]
    top = owned_cards.max_level(key)
    evolves = next(iter(reached), None)
    return CardPreview(level, top, grade, changes, strongest_tie(hero, key), evolves, numbers)


def _overlevel_preview(hero: Hero, key: str) -> CardPreview:
    holder, content = hero.get(PerkHolder), resource(Content)
    top, count = holder.levels[key], holder.overlevels.get(key, 0)
    trial = stat_sheet.with_effect(hero, overlevels.effect(key, count + 1))
    before, after = skill_numbers(hero, key, top), skill_numbers(hero, key, top, trial)
    changes = [StatChange("damage", before["damage"], after["damage"], "number")]
    changes = changes if after["damage"] else []
    for modifier in content.rules.levels.overlevel:
        if modifier.stat != "damage" or not after["damage"]:
            had, worth = (stat_values.modifier_value(modifier, n) for n in (count, count + 1))
            label, burden = f"stat.{modifier.stat}", content.stat[modifier.stat].burden
            changes.append(StatChange(label, had or None, worth, _unit(modifier), burden))
    return CardPreview(top + count + 1, top, top, changes, None, None, after)


def skill_numbers(
    hero: Hero, key: str, level: int, sheet: StatSheet | None = None
) -> dict[str, float]:
    """A skill's `damage`, `cooldown` and `mana` with the hero's stats, rounded for display."""
    spell = spells.unregistered(hero, key.partition(".")[2], level, "skill")
    sheet, par_attack = sheet or hero.get(StatSheet), resource(Content).rules.combat.par_attack
    multiplier = stat_values.total(sheet, "attack", spell) / par_attack
    damage = spell.damage * multiplier * stat_values.total(sheet, "damage", spell)
    mana = at(spell.skill.mana, level) * stat_values.total(sheet, "mana_cost", spell)
    return {
        "damage": round(damage, 1 if damage < 20 else 0),
        "cooldown": round(spells.cooldown(spell), 2),
        "mana": round(mana, 1),
    }


def usual_stat(hero: Hero, name: Stat) -> float:
    """The stat as the mode and the difficulty alone make it."""
    content, config, sheet = resource(Content), resource(RunConfig), hero.get(StatSheet)
    given = content.mode[config.mode].modifiers + content.difficulty[config.difficulty].modifiers
    terms = [
        term
        for term in stat_values.modifiers_of(sheet, name)
        if any(term.modifier is m for m in given)
    ]
    return stat_values.total(
        StatSheet(hero, sheet.base, modifiers={name: terms}, weights=sheet.weights), name
    )


def recipes(hero: Hero) -> list[EvolutionRecipe]:
    """The evolutions of the hero's skills."""
    levels = hero.get(PerkHolder).levels
    return [
        EvolutionRecipe(evolution, skill, perk, owned_cards.is_maxed(hero, skill), perk in levels)
        for skill, perk, evolution in resource(Content).recipes
        if skill in levels
    ]


def _skill_changes(
    hero: Hero, key: str, skill: SkillDef, level: int, after: dict[str, float]
) -> list[StatChange]:
    before = skill_numbers(hero, key, level - 1) if level > 1 else {}
    if skill.evolves and (base := skill.evolves.skill_key) in hero.get(PerkHolder).levels:
        before = skill_numbers(hero, base, hero.get(PerkHolder).levels[base])
    changes = [
        StatChange("damage", before.get("damage"), after["damage"], "number"),
        StatChange("cooldown", before.get("cooldown"), after["cooldown"], "seconds", burden=True),
        StatChange("mana", before.get("mana"), after["mana"], "number", burden=True),
    ]
    rest: list[StatChange] = []
    if level > 1:
        rest += [*_level_changes(skill.shape, level), *_trigger_changes(skill, level)]
    rest += _firing_changes(skill, level)
    return [c for c in (changes[0], *rest, *changes[1:]) if c.after and c.before != c.after]


def _firing_changes(skill: SkillDef, level: int) -> Iterator[StatChange]:
    """Its counter cost, burst and magazine, if it has them."""

    def change(label: str, values: tuple[float, ...], unit: Unit, burden: bool) -> StatChange:
        before = at(values, level - 1) if level > 1 else None
        return StatChange(label, before, at(values, level), unit, burden)

    if skill.cost:
        yield change(COUNTER_PREFIX + skill.cost.counter, skill.cost.amount, "number", True)
    if at(skill.burst, level) > 1:
        yield change("burst", skill.burst, "number", False)
    if at(skill.magazine, level):
        yield change("magazine", skill.magazine, "number", False)
        yield change("reload", skill.reload, "seconds", True)


def _passive_changes(hero: Hero, key: str, card: CardDef, level: int) -> list[StatChange]:
    rules, sheet = resource(Content).stat, hero.get(StatSheet)
    trial = stat_sheet.with_card(hero, key, level)
    changes: dict[Stat, StatChange] = {}
    for modifier in card.modifiers:
        name, label = modifier.stat, f"stat.{modifier.stat}"
        before, after = stat_values.total(sheet, name), stat_values.total(trial, name)
        if before != after:
            changes[name] = StatChange(label, before, after, rules[name].shown, rules[name].burden)
        elif modifier.op != "override" and not modifier.per:
            stacked = level > 1 and not isinstance(card, EnhancementDef)
            had = stat_values.modifier_value(modifier, level - 1) if stacked else None
            worth = stat_values.modifier_value(modifier, level)
            changes.setdefault(
                name, StatChange(label, had, worth, _unit(modifier), rules[name].burden)
            )
    upgrade = level > 1 and not isinstance(card, EnhancementDef)
    return [*changes.values(), *(_trigger_changes(card, level) if upgrade else ())]


def _trigger_changes(card: CardDef, level: int) -> list[StatChange]:
    """What a level changes in a card's triggers, and in the skills that they cast."""
    changes: list[StatChange] = []
    for part in (*card.triggers, *(do for trigger in card.triggers for do in trigger.do)):
        changes += _level_changes(part, level)
        if isinstance(part, CastAction):
            skill = resource(Content).skill[part.cast]
            changes += (
                change for change in _level_changes(skill, level) if change.label == "damage"
            )
            changes += _level_changes(skill.shape, level)
    return list(dict.fromkeys(changes))


def _unit(modifier: Modifier) -> Unit:
    share = modifier.op != "add" or resource(Content).stat[modifier.stat].shown == "percent"
    return "bonus" if share else "number"


def _level_changes(part: Model, level: int) -> Iterator[StatChange]:
    """The fields of a shape, trigger or action that differ from the level before."""
    for name, field in type(part).model_fields.items():
        values = getattr(part, name)
        if isinstance(values, tuple) and values and isinstance(values[0], int | float):
            before, after = at(values, level - 1), at(values, level)
            share = Percent() in field.metadata or getattr(part, "of", None) or name == "of_hit"
            timed = name in ("seconds", "cooldown", "charm")
            if before != after:
                unit: Unit = "seconds" if timed else "percent" if share else "number"
                yield StatChange(name, before, after, unit, burden=name == "cooldown")
