"""Scores how well a card works with those that the hero owns."""

import math

from components.draft import PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from data.schema.cards import SkillDef


def multiplier(hero: Hero, key: str) -> float:
    """Returns what the hero's other cards multiply this one's worth by."""
    return math.prod((1 + k for k in _bonuses(hero, key).values()), start=1.0)


def score(hero: Hero) -> float:
    """Returns the build's synergy, which is its best card's multiplier."""
    return max((multiplier(hero, key) for key in hero.get(PerkHolder).levels), default=1.0)


def _bonuses(hero: Hero, key: str) -> dict[str, float]:
    content, holder = resource(Content), hero.get(PerkHolder)
    rules, card = content.rules.draft, content.cards[key]
    builds = (b for b in content.build.values() if key in b.cards)
    cores = {holder.evolved.get(core, core) for build in builds for core in build.core}
    tags = set(card.tags).difference(rules.broad_tags)
    bonuses = {}
    for other in holder.levels:
        partner = content.cards[other]
        if other == key:
            continue
        if other in cores:
            bonuses[other] = rules.core_synergy
        elif _amplifies(key, other) or _amplifies(other, key):
            bonuses[other] = rules.mechanic_synergy
        elif not tags.isdisjoint(partner.tags):
            bonuses[other] = rules.tag_synergy
    return bonuses


def _amplifies(key: str, other: str) -> bool:
    cards = resource(Content).cards
    card, partner = cards[key], cards[other]
    if isinstance(card, SkillDef) and card.evolves and other == card.evolves.skill_key:
        return True
    return any(tag in partner.tags for tag in card.synergy_tags + card.requires)
