"""How well a card works with those held."""

import math

from components.draft import PerkHolder
from components.ecs.world import resource
from data.content import Content
from data.schema.cards import SkillDef


def multiplier(key: str) -> float:
    return math.prod((1 + k for k in _ties(key).values()), start=1.0)


def score() -> float:
    """The build's synergy: its best card's multiplier."""
    return max(map(multiplier, resource(PerkHolder).levels), default=1.0)


def partners(key: str) -> list[str]:
    ties = _ties(key)
    return sorted(ties, key=lambda other: -ties[other])


def _ties(key: str) -> dict[str, float]:
    content, holder = resource(Content), resource(PerkHolder)
    rules, card = content.rules.draft, content.cards[key]
    builds = (b for b in content.build.values() if key in b.cards)
    cores = {holder.evolved.get(core, core) for build in builds for core in build.core}
    tags = set(card.tags).difference(rules.broad_tags)
    ties = {}
    for other in holder.levels:
        held = content.cards[other]
        if other == key:
            continue
        if other in cores:
            ties[other] = rules.core_synergy
        elif _amplifies(key, other) or _amplifies(other, key):
            ties[other] = rules.mechanic_synergy
        elif not tags.isdisjoint(held.tags):
            ties[other] = rules.tag_synergy
    return ties


def _amplifies(key: str, other: str) -> bool:
    cards = resource(Content).cards
    card, partner = cards[key], cards[other]
    if isinstance(card, SkillDef) and card.evolves and other == f"skill.{card.evolves.base}":
        return True
    return any(tag in partner.tags for tag in card.synergy_tags + card.requires)
