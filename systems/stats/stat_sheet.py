"""Builds the hero's sheet from everything that they hold."""

from collections.abc import Iterable, Iterator

from components.combat import BoundTrigger, EffectInstance
from components.config import RunConfig
from components.draft import PerkHolder
from components.ecs.tables import Allies
from components.ecs.world import optional_resource, resource
from components.hero import Hero
from components.siege import Siege
from components.stats import ActiveEffects, ModifierValue, StatSheet
from data.content import Content
from data.schema.cards import EnhancementDef, SkillDef
from data.schema.creatures import StatusDef
from data.schema.effects import Modifier, TriggerKind
from systems.stats import conditions, stat_values

OWN_EVENTS = ("hit", "strike", "kill", "cast")
"""A skill's triggers on these answer that skill alone."""


def rebuild() -> None:
    """Call it whenever a card, status or buff comes or goes."""
    _write(resource(StatSheet), _held())
    _fit_hero()


def refresh_conditionals() -> None:
    """Follows the hero's health, movement and the like."""
    sheet = resource(StatSheet)
    weights = _weights(sheet)
    if weights != sheet.weights:
        sheet.weights = weights
        sheet.values.clear()
        sheet.aimed.clear()
        _fit_hero()


def with_card(key: str, level: int) -> StatSheet:
    """A sheet as it would be after this pick, with any set that it completes."""
    content, holder = resource(Content), resource(PerkHolder)
    card, owned = content.cards[key], {key, *holder.levels, *holder.evolved}
    kept = [held for held in _held() if held.key != key or isinstance(card, EnhancementDef)]
    for name, bonus in content.set.items():
        if name not in holder.sets and owned.issuperset(bonus.pieces):
            kept.append(EffectInstance(f"set.{name}", bonus, 1))
    trial = StatSheet(resource(StatSheet).base)
    _write(trial, [*kept, EffectInstance(key, card, level)])
    return trial


def triggers_of(
    holding: EffectInstance, owner: str | None = None
) -> dict[TriggerKind, list[BoundTrigger]]:
    """`owner` names the triggers, where their entry is not the one that gets the credit."""
    hooks: dict[TriggerKind, list[BoundTrigger]] = {}
    for index, trigger in enumerate(holding.effect.triggers):
        name = f"{owner or holding.key} {index}"
        hooks.setdefault(trigger.on, []).append(BoundTrigger(trigger, holding, name))
    return hooks


def _held() -> Iterator[EffectInstance]:
    content, config, holder = resource(Content), resource(RunConfig), resource(PerkHolder)
    always = [
        f"hero.{config.hero}",
        f"mode.{config.mode}",
        f"difficulty.{config.difficulty}",
        *(f"mutator.{name}" for name in config.mutators),
        *(f"set.{name}" for name in holder.sets),
    ]
    for key in always:
        yield EffectInstance(key, content.entry(key), 1)
    for name, innate in content.innate.items():
        level = config.honours if innate.honours else 1
        if level and config.assist >= innate.assist and config.anchored >= innate.anchored:
            yield EffectInstance(f"innate.{name}", innate, level)
    for key, grade in siege.worn if (siege := optional_resource(Siege)) else ():
        yield EffectInstance(key, content.entry(key), grade)
    for key, level in holder.levels.items():
        for grade in holder.grades.get(key, (level,)):
            yield EffectInstance(key, content.cards[key], grade)
    for key, boon in resource(ActiveEffects).active.items():
        yield EffectInstance(key, content.entry(key), boon.stacks)


def _write(sheet: StatSheet, held: Iterable[EffectInstance]) -> None:
    sheet.terms, sheet.hooks, sheet.values, sheet.aimed = {}, {}, {}, {}
    sheet.changeable = list(resource(StatSheet).of_skills)
    sheet.stunned = False
    for holding in held:
        effect = holding.effect
        skill = isinstance(effect, SkillDef)
        for modifier in () if skill else effect.modifiers:
            term = ModifierValue(modifier, stat_values.modifier_value(modifier, holding.level))
            sheet.terms.setdefault(modifier.stat, []).append(term)
            if is_conditional(modifier):
                sheet.changeable.append(modifier)
        for on, hooks in triggers_of(holding).items() if effect.triggers else ():
            if not (skill and on in OWN_EVENTS):
                sheet.hooks.setdefault(on, []).extend(hooks)
        sheet.stunned |= isinstance(effect, StatusDef) and effect.holds
    sheet.weights = _weights(sheet)


def is_conditional(modifier: Modifier) -> bool:
    return modifier.when.about_hero or conditions.is_measure(modifier.per)


def _weights(sheet: StatSheet) -> dict[int, float]:
    return {id(modifier): _weight(modifier) for modifier in sheet.changeable}


def _weight(modifier: Modifier) -> float:
    if modifier.when.about_hero and not conditions.of_hero(modifier.when):
        return 0
    return conditions.measure(modifier.per) if conditions.is_measure(modifier.per) else 1


def _fit_hero() -> None:
    """Health keeps its share of a new maximum, so that a passing effect neither heals nor hurts."""
    allies, hero, sheet = resource(Allies), resource(Hero), resource(StatSheet)
    most = stat_values.stat("max_health")
    if most != allies.max_health[0]:
        allies.health[0] = allies.health[0] / allies.max_health[0] * most
        allies.max_health[0] = most
    sheet.max_mana = stat_values.stat("max_mana")
    hero.mana = min(hero.mana, sheet.max_mana)
