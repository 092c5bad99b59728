"""Answers questions about cards, and about those that a hero owns."""

from components.draft import PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from data.schema.cards import CardDef, EnhancementDef, PerkDef, SkillDef
from data.schema.fields import RARITIES
from systems import feature

SPARE_STACKS = 1000


def max_level(key: str) -> int:
    """Returns how many times the card can be picked."""
    card = resource(Content).cards[key]
    return card.max_stacks if isinstance(card, EnhancementDef) else top_grant(card)


def top_grant(card: CardDef) -> int:
    """Returns the highest level that the card can be granted at."""
    if isinstance(card, PerkDef):
        return SPARE_STACKS if card.kind == "spare" else card.max_stacks
    return card.levels if isinstance(card, SkillDef) else len(RARITIES)


def starting_kit(content: Content, hero: str) -> list[str]:
    return [f"skill.{name}" for name in content.hero[hero].skills]


def bound_skills(content: Content) -> set[str]:
    """Returns the heroes' basic attacks and ultimates, which are never dealt."""
    names = (name for hero in content.hero.values() for name in (*hero.attacks, hero.ultimate))
    return {f"skill.{name}" for name in names if name}


def is_maxed(hero: Hero, key: str) -> bool:
    return hero.get(PerkHolder).levels.get(key, 0) >= max_level(key)


def skills(hero: Hero) -> list[str]:
    return [key for key in hero.get(PerkHolder).levels if key.startswith("skill.")]


def owned(hero: Hero) -> list[str]:
    """Returns the hero's cards, and the skills that evolved into them."""
    holder = hero.get(PerkHolder)
    return [*holder.levels, *holder.evolved]


def tags(hero: Hero) -> set[str]:
    """Returns the tags of the hero, their basic attack and their cards, and any from features."""
    content = resource(Content)
    kind = content.hero[hero.id]
    attack = content.skill[hero.weapon].tags if hero.weapon else ()
    added = (tag for one in feature.active() for tag in one.tags(hero))
    of_cards = (tag for key in owned(hero) for tag in content.cards[key].tags)
    return {*kind.tags, *attack, *added, *of_cards}


def started_sets(hero: Hero) -> dict[str, int]:
    """Returns how many pieces the hero owns of each set that they have any of."""
    cards, sets = owned(hero), resource(Content).set
    counts = {name: sum(piece in cards for piece in one.pieces) for name, one in sets.items()}
    return {name: count for name, count in counts.items() if count}
