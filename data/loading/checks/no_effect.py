"""Finds keys that are valid, but can never change a run."""

from collections.abc import Collection, Iterator, Sequence

from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.kinds import KINDS
from data.loading.toml_lines import KeyPath
from data.schema.actions import Action
from data.schema.cards import PARTY_TAG, CardDef, PerkDef, SkillDef
from data.schema.conditions import SOURCE_KEYS, TARGET_KEYS, Condition
from data.schema.effects import (
    EVENTS_WITH_SKILL,
    EVENTS_WITH_SOURCE,
    EVENTS_WITH_TARGET,
    MONSTER_EVENTS,
    Effect,
    Modifier,
    Trigger,
)
from data.schema.fields import Model
from data.schema.pacts import PactDef
from data.schema.siege.towers import TowerForm
from data.schema.stats import HERO_STATS, PER_SKILL_STATS, PER_SOURCE_STATS, PER_TARGET_STATS
from data.suggestions import suggest

_EVENTS_BY_CONDITION: dict[str, Sequence[str]] = {
    **dict.fromkeys(TARGET_KEYS, EVENTS_WITH_TARGET),
    **dict.fromkeys(SOURCE_KEYS, EVENTS_WITH_SOURCE),
    **dict.fromkeys(("skill", "shape"), EVENTS_WITH_SKILL),
    "status": [event for event in EVENTS_WITH_SOURCE if event not in ("cast", "pickup")],
    "pickup": ["pickup"],
}
_STATS_BY_CONDITION: dict[str, Sequence[str]] = {
    **dict.fromkeys(TARGET_KEYS, PER_TARGET_STATS),
    **dict.fromkeys(SOURCE_KEYS, PER_SOURCE_STATS),
    "pickup": [],
}
_SKILL_MOMENTS = ("cast", "splash", "pulse", "windup", "hit")
_MONSTER_MOMENTS = ("kill", "spawn", "flee", "boss", "phase")
_MOMENTS_BY_CONDITION: dict[str, Sequence[str]] = {
    **dict.fromkeys(("skill", "role", "shape", "type"), _SKILL_MOMENTS),
    "monster": _MONSTER_MOMENTS,
    "rank": (*_MONSTER_MOMENTS, "hit", "wave"),
    "pickup": ["collect"],
    "landmark": ["landmark", "open"],
    "status": ["status"],
    "chaff": ["kill"],
    "crit": ["hit"],
    "rarity": ["card", "gear", "unlock"],
}
_RANGES = (
    ("health_at_least", "health_below"),
    ("target_health_at_least", "target_health_below"),
    ("at_least", "below"),
    ("farther_than", "closer_than"),
)
_NEEDS = {
    "skill": {"burst_gap": "burst", "reload": "magazine"},
    "beam": {"sweep": "seconds", "interval": "seconds"},
    "field": {"sense": "uses"},
}
"""For a skill and for each shape, the keys that count only beside another."""
_OPPOSITES = (("has", "lacks"), ("target_has", "target_lacks"))


def no_effect_warnings(content: Content) -> Iterator[Problem]:
    effects = {
        (kind, name): entry
        for kind, spec in KINDS.items()
        if "triggers" in spec.child("").fields
        for name, entry in getattr(content, kind).items()
        if isinstance(entry, Effect)
    }
    forms: list[TowerForm] = [*content.tower.values(), *content.branch.values()]
    tower_tags = {tag for form in forms for tag in form.tags}
    stage_tags = (stage.offered_tags for stage in content.stage.values())
    lent = {*tower_tags, PARTY_TAG}
    tags = sorted(lent.union(*stage_tags, *(effect.tags for effect in effects.values())))
    for path, effect in effects.items():
        yield from _check_effect(content, effect, tags, path)
    for name, monster in content.monster.items():
        for index, trigger in enumerate(monster.triggers):
            here = ("monster", name, "triggers", index)
            if trigger.on not in MONSTER_EVENTS:
                yield (*here, "on"), f"never comes for a monster. {_works_with(MONSTER_EVENTS)}"
            yield from _check_condition(content, trigger.when, tags, (*here, "when"))
    for name, skill in content.skill.items():
        yield from _check_skill(content, skill, tags, ("skill", name))
    for name, hero in content.hero.items():
        for key in ("only_tags", "never_tags"):
            for index, tag in enumerate(getattr(hero, key)):
                yield from _check_tag(tag, tags, ("hero", name, key, index))
    for name, variant in content.variant.items():
        for index, modifier in enumerate(variant.modifiers):
            yield from _check_variant_modifier(modifier, ("variant", name, "modifiers", index))
    for kind in ("pickup", "landmark"):
        for name, entry in getattr(content, kind).items():
            yield from _actions_with_no_target(entry.do, f"a {kind}", (kind, name, "do"))
    for name, sound in content.sound.items():
        if sound.on:
            path = ("sound", name)
            yield from _misplaced_conditions(sound.when, sound.on, _MOMENTS_BY_CONDITION, path)


def _check_effect(
    content: Content, effect: Effect, tags: list[str], path: KeyPath
) -> Iterator[Problem]:
    for key in ("requires", "synergy_tags", "works_against"):
        for index, tag in enumerate(getattr(effect, key, ())):
            yield from _check_tag(tag, tags, (*path, key, index))
    for index, modifier in enumerate(effect.modifiers):
        here = (*path, "modifiers", index)
        yield from _check_modifier(content, effect, modifier, here)
        yield from _values_past_the_last_level(effect, modifier, (*here, "value"))
        yield from _check_condition(content, modifier.when, tags, (*here, "when"))
    for index, trigger in enumerate(effect.triggers):
        here = (*path, "triggers", index)
        yield from _check_trigger(trigger, here)
        yield from _check_condition(content, trigger.when, tags, (*here, "when"))


def _check_skill(
    content: Content, skill: SkillDef, tags: list[str], path: KeyPath
) -> Iterator[Problem]:
    yield from _check_condition(content, skill.when, tags, (*path, "when"))
    for key in sorted(skill.when.model_fields_set & {*SOURCE_KEYS, "crit"}):
        yield (*path, "when", key), "is ignored in a skill's own when. Take it out"
    for part, here in ((skill, path), (skill.shape, (*path, "shape"))):
        for key, needed in _NEEDS.get(getattr(part, "kind", "skill"), {}).items():
            if key in part.model_fields_set and needed not in part.model_fields_set:
                yield (*here, key), f"does nothing without {needed}. Add {needed}, or take it out"


def _check_modifier(
    content: Content, owner: Effect, modifier: Modifier, path: KeyPath
) -> Iterator[Problem]:
    stat = modifier.stat
    if _is_share_of_zero(content, owner, modifier):
        yield path, f'"{modifier.op}" takes a share of {stat}, which starts at 0. Write op = "add"'
    if isinstance(owner, SkillDef) and stat not in PER_SKILL_STATS:
        reason = f"a skill's modifiers change only that skill, which has no {stat}"
        yield (*path, "stat"), f"{reason}. Put it in a perk, or in a status that the skill applies"
    yield from _misplaced_conditions(modifier.when, stat, _STATS_BY_CONDITION, path)
    if modifier.per == "distance" and stat not in PER_TARGET_STATS:
        yield (*path, "per"), f"never counts for {stat}. {_works_with(PER_TARGET_STATS)}"
    if modifier.most is not None and not modifier.per:
        yield (*path, "most"), "does nothing without per. Add per, or take it out"
    if modifier.bonus_only and modifier.per not in content.stat:
        yield (*path, "bonus_only"), "does nothing unless per is a stat. Take it out"


def _values_past_the_last_level(
    owner: Effect, modifier: Modifier, path: KeyPath
) -> Iterator[Problem]:
    count = len(modifier.value)
    if isinstance(owner, PerkDef) and count > owner.max_stacks:
        yield path, f"has {count} values, but max_stacks is {owner.max_stacks}. Make them agree"
    if isinstance(owner, PactDef) and count > len(owner.heat):
        yield path, f"has {count} values, but heat has {len(owner.heat)}. Make them agree"


def _is_share_of_zero(content: Content, owner: Effect, modifier: Modifier) -> bool:
    """A card that states its `op` and what it builds on is taken to amplify another on purpose."""
    stat = modifier.stat
    if modifier.op not in ("increase", "more") or stat in HERO_STATS or content.stat[stat].base:
        return False
    amplifies = isinstance(owner, CardDef) and (owner.requires or owner.synergy_tags)
    adds = any(other.stat == stat and other.op == "add" for other in owner.modifiers)
    return not (adds or (amplifies and "op" in modifier.model_fields_set))


def _check_variant_modifier(modifier: Modifier, path: KeyPath) -> Iterator[Problem]:
    if modifier.stat not in HERO_STATS:
        yield (*path, "stat"), f"does nothing to a monster. Use one of: {', '.join(HERO_STATS)}"
    for key in ("when", "per"):
        if key in modifier.model_fields_set:
            yield (*path, key), "is ignored in a variant. Take it out"


def _check_trigger(trigger: Trigger, path: KeyPath) -> Iterator[Problem]:
    yield from _misplaced_conditions(trigger.when, trigger.on, _EVENTS_BY_CONDITION, path)
    if trigger.on in ("spawn", "death"):
        yield (*path, "on"), 'comes only for the triggers of a monster. Did you mean "kill"?'
    if not trigger.do:
        yield (*path, "do"), "is empty, so the trigger does nothing. Add an action"
    if trigger.on not in EVENTS_WITH_TARGET:
        yield from _actions_with_no_target(trigger.do, f'"{trigger.on}"', (*path, "do"))


def _actions_with_no_target(
    actions: Sequence[Action], cause: str, path: KeyPath
) -> Iterator[Problem]:
    for index, action in enumerate(actions):
        if hasattr(action, "damage"):
            yield (*path, index), f"hurts nobody, as {cause} has no target. Cast a skill instead"
        elif hasattr(action, "charm") or getattr(action, "dismiss", None) == "target":
            yield (*path, index), f"acts on nobody, as {cause} has no target"
        elif getattr(action, "of_hit", None) or getattr(action, "of", None) == "hit":
            yield (*path, index), f"is a share of a hit, but {cause} has none. Give an amount"


def _misplaced_conditions(
    when: Model, subject: str, allowed: dict[str, Sequence[str]], path: KeyPath
) -> Iterator[Problem]:
    """`allowed` gives the events or stats that each key of a condition can hold for."""
    for key in sorted(when.model_fields_set & allowed.keys()):
        if subject not in allowed[key]:
            yield (*path, "when", key), f'never holds for "{subject}". {_works_with(allowed[key])}'


def _check_condition(
    content: Content, when: Condition, tags: list[str], path: KeyPath
) -> Iterator[Problem]:
    if when.tag:
        yield from _check_tag(when.tag, tags, (*path, "tag"))
    if when.target_rank == ():
        yield (*path, "target_rank"), "is empty, so it never holds. List a rank"
    if when.oil_below == 0:
        yield (*path, "oil_below"), "never holds. For a dry lantern, write blackout = true"
    for key in () if when.counter else sorted(when.model_fields_set & {"at_least", "below"}):
        yield (*path, key), "does nothing without counter. Add counter, or take it out"
    if when.counter and when.at_least > (highest := content.counter[when.counter].most):
        yield (*path, "at_least"), f"never holds, as {when.counter} has most = {highest:g}"
    if when.stacks > 1 and not when.has:
        yield (*path, "stacks"), "does nothing without has. Add has, or take it out"
    elif when.has and when.stacks > (most := content.status[when.has].max_stacks):
        yield (*path, "stacks"), f"never holds, as {when.has} has max_stacks = {most}"
    for low, high in _RANGES:
        if (top := getattr(when, high)) is not None and (getattr(when, low) or 0) >= top:
            yield (*path, high), f"never holds. Make it more than {getattr(when, low) or 0:g}"
    for has, lacks in _OPPOSITES:
        if getattr(when, has) and getattr(when, has) == getattr(when, lacks):
            yield (*path, lacks), f"never holds, as {has} names the same status"


def _check_tag(tag: str, tags: Collection[str], path: KeyPath) -> Iterator[Problem]:
    if tag not in tags:
        yield path, f'nothing has the tag "{tag}", so this is never met. {suggest(tag, tags)}'


def _works_with(words: Sequence[str]) -> str:
    return f"It works with: {', '.join(words)}" if words else "Take it out"
