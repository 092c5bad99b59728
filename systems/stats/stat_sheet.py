"""Builds a hero's stat sheet from their cards, their statuses and the run's settings."""

from collections.abc import Iterable, Iterator

from components.combat import BoundTrigger, EffectInstance
from components.config import RunConfig
from components.draft import PerkHolder
from components.ecs.tables import Allies
from components.ecs.world import resource
from components.hero import Hero
from components.stats import ActiveEffects, ModifierValue, StatSheet, WorldSheet
from data.content import Content
from data.schema.cards import EnhancementDef, SkillDef
from data.schema.creatures import StatusDef
from data.schema.effects import Modifier, TriggerKind
from data.schema.modes import InnateDef
from data.schema.stats import WORLD_STATS, Stat
from systems import feature
from systems.stats import conditions, stat_values

OWN_EVENTS = ("hit", "strike", "kill", "cast", "land", "expire", "reload")
"""A skill's triggers on these fire for that skill alone."""
_SHARED_KINDS = ("mode.", "difficulty.", "mutator.", "innate.", "stage.", "pact.", "depth_rule.")
"""Every hero has these entries, so their changes to the world count for the first hero alone."""


def rebuild(hero: Hero) -> None:
    """Call it whenever a card, status or buff comes or goes."""
    sheet = hero.get(StatSheet)
    modifiers, weights = sheet.modifiers, sheet.weights
    _fill(sheet, effects_of(hero))
    moved = {name: sheet.modifiers.pop(name) for name in WORLD_STATS if name in sheet.modifiers}
    resource(WorldSheet).modifiers[hero] = moved
    sheet.weights_used &= sheet.weights.keys()
    if _weights_changed(sheet, weights):
        _forget_all(sheet)
    else:
        names = {*modifiers, *sheet.modifiers}
        changed = {name for name in names if modifiers.get(name) != sheet.modifiers.get(name)}
        _forget(sheet, changed | sheet.converted)
    _apply_changes(sheet)


def refresh_conditionals(hero: Hero) -> None:
    """Updates the modifiers that depend on the hero's health, movement and the like."""
    sheet = hero.get(StatSheet)
    before, sheet.weights = sheet.weights, _weights(sheet)
    if _weights_changed(sheet, before):
        _forget_all(sheet)
        _apply_changes(sheet)


def with_card(hero: Hero, key: str, level: int) -> StatSheet:
    """Returns the sheet as it would be after this pick, with any set that the pick completes."""
    content, holder, sheet = resource(Content), hero.get(PerkHolder), hero.get(StatSheet)
    card, owned = content.cards[key], {key, *holder.levels, *holder.evolved}
    kept = [one for one in effects_of(hero) if one.key != key or isinstance(card, EnhancementDef)]
    for name, bonus in content.set.items():
        if name not in holder.sets and owned.issuperset(bonus.pieces):
            kept.append(EffectInstance(f"set.{name}", bonus, 1))
    trial = StatSheet(hero, sheet.base, sheet.skill_conditionals)
    _fill(trial, [*kept, EffectInstance(key, card, level)])
    return trial


def with_effect(hero: Hero, instance: EffectInstance) -> StatSheet:
    """Returns the sheet as it would be with this, in place of any effect of the same key."""
    sheet = hero.get(StatSheet)
    trial = StatSheet(hero, sheet.base, sheet.skill_conditionals)
    _fill(trial, [*(one for one in effects_of(hero) if one.key != instance.key), instance])
    return trial


def triggers_of(
    instance: EffectInstance, named_after: str | None = None
) -> dict[TriggerKind, list[BoundTrigger]]:
    """`named_after` is the triggers' own entry, where another one gets the credit."""
    bound: dict[TriggerKind, list[BoundTrigger]] = {}
    for index, trigger in enumerate(instance.effect.triggers):
        name = f"{named_after or instance.key} {index}"
        bound.setdefault(trigger.on, []).append(BoundTrigger(trigger, instance, name))
    return bound


def is_conditional(modifier: Modifier) -> bool:
    return modifier.when.about_hero or conditions.is_measure(modifier.per)


def effects_of(hero: Hero) -> Iterator[EffectInstance]:
    """Yields every entry whose modifiers and triggers count for the hero."""
    content, config, holder = resource(Content), resource(RunConfig), hero.get(PerkHolder)
    always = [
        f"hero.{hero.id}",
        f"mode.{config.mode}",
        f"difficulty.{config.difficulty}",
        *(f"mutator.{name}" for name in config.mutators),
        *(f"set.{name}" for name in holder.sets),
    ]
    if hero.weapon and not content.hero[hero.id].basic_attack:
        always.append(f"skill.{hero.weapon}")
    for key in always:
        yield EffectInstance(key, content.entry(key), 1)
    for name, innate in content.innate.items():
        level = config.honours if innate.honours else 1
        level *= len(config.party) if innate.party else 1
        if level and _counts_in(innate, config):
            yield EffectInstance(f"innate.{name}", innate, level)
    for one in feature.active():
        yield from one.effects(hero)
    for key, grade in holder.graded():
        yield EffectInstance(key, content.cards[key], grade)
    for key, active in hero.get(ActiveEffects).active.items():
        yield EffectInstance(key, content.entry(key), active.stacks)


def _counts_in(innate: InnateDef, config: RunConfig) -> bool:
    return not (
        (innate.assist and not config.assist)
        or (innate.anchored and not config.anchored)
        or (innate.off_stage and config.stage)
    )


def _fill(sheet: StatSheet, instances: Iterable[EffectInstance]) -> None:
    sheet.modifiers, sheet.triggers, sheet.stunned, sheet.form = {}, {}, False, None
    sheet.triggers_by_source = {}
    sheet.conditional = {modifier.question: modifier for modifier in sheet.skill_conditionals}
    for instance in instances:
        effect = instance.effect
        is_skill = isinstance(effect, SkillDef)
        # A skill's modifiers count for that skill alone: see `stat_values._applying`.
        for modifier in () if is_skill else effect.modifiers:
            repeated = sheet.hero.seat and instance.key.startswith(_SHARED_KINDS)
            if repeated and modifier.stat in WORLD_STATS:
                continue
            value = ModifierValue(modifier, stat_values.modifier_value(modifier, instance.level))
            sheet.modifiers.setdefault(modifier.stat, []).append(value)
            if is_conditional(modifier):
                sheet.conditional[modifier.question] = modifier
        for on, bound in triggers_of(instance).items() if effect.triggers else ():
            if not (is_skill and on in OWN_EVENTS):
                sheet.triggers.setdefault(on, []).extend(bound)
        if isinstance(effect, StatusDef):
            sheet.stunned |= effect.holds
            sheet.form = instance.key.partition(".")[2] if effect.swaps else sheet.form
    sheet.weights = _weights(sheet)


def _weights(sheet: StatSheet) -> dict[str, float]:
    return {question: _weight(sheet.hero, one) for question, one in sheet.conditional.items()}


def _weight(hero: Hero, modifier: Modifier) -> float:
    if modifier.when.about_hero and not conditions.of_hero(hero, modifier.when):
        return 0
    return conditions.measure(hero, modifier.per) if conditions.is_measure(modifier.per) else 1


def _weights_changed(sheet: StatSheet, before: dict[str, float]) -> bool:
    return any(sheet.weights[question] != before[question] for question in sheet.weights_used)


def _forget_all(sheet: StatSheet) -> None:
    sheet.cache, sheet.depends_on_target, sheet.weights_used, sheet.converted = {}, {}, set(), set()


def _forget(sheet: StatSheet, names: set[Stat]) -> None:
    """Statuses come and go many times a second, and most leave most stats as they were."""
    for cache in (sheet.cache, sheet.depends_on_target):
        for key in [key for key in cache if key[0] in names]:
            del cache[key]


def _apply_changes(sheet: StatSheet) -> None:
    """Health keeps its share of a new maximum, so that a passing effect neither heals nor hurts."""
    resource(WorldSheet).cache.clear()
    allies, hero, row = resource(Allies), sheet.hero, sheet.hero.seat
    most = stat_values.stat(hero, "max_health")
    if most != allies.max_health[row]:
        allies.health[row] = allies.health[row] / allies.max_health[row] * most
        allies.max_health[row] = most
    sheet.max_mana = stat_values.stat(hero, "max_mana")
    hero.mana = min(hero.mana, sheet.max_mana)
