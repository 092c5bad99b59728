"""Growth past a skill's last level, so that a full build is still dealt something that it wants."""

from collections.abc import Iterator

from components.combat import EffectInstance
from components.config import RunConfig
from components.draft import Deck, PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from components.loot import Progression
from data.content import Content
from data.schema.conditions import Condition
from data.schema.effects import Effect
from systems.draft import owned_cards


def dealable(hero: Hero, evolving: list[str]) -> list[str]:
    """Returns the skills at their last level, but for those that can evolve instead."""
    content = resource(Content)
    rules = content.rules.levels
    if not rules.overlevel or resource(Progression).level < rules.overlevel_at:
        return []
    recipes = (content.entry(key).evolves for key in evolving)
    barred = {*hero.get(Deck).banished, *resource(RunConfig).banned}
    barred.update(recipe.skill_key for recipe in recipes)
    return [
        key
        for key in owned_cards.skills(hero)
        if owned_cards.is_maxed(hero, key) and key not in barred
    ]


def is_next(hero: Hero, key: str) -> bool:
    """Whether picking this card would take it past its last level."""
    return key.startswith("skill.") and owned_cards.is_maxed(hero, key)


def effects(hero: Hero) -> Iterator[EffectInstance]:
    for key, count in hero.get(PerkHolder).overlevels.items():
        yield effect(key, count)


def effect(key: str, count: int) -> EffectInstance:
    only_it = Condition(skill=key.partition(".")[2])
    modifiers = tuple(
        modifier.model_copy(update={"when": only_it})
        for modifier in resource(Content).rules.levels.overlevel
    )
    return EffectInstance(f"overlevel.{key}", Effect(name="-", modifiers=modifiers), count)
