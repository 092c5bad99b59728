"""Questions about what the hero holds."""

from components.draft import PerkHolder
from components.ecs.world import query, resource
from components.hero import Hero
from components.siege import Tower
from data.content import Content
from data.schema.cards import CardDef, EnhancementDef, PerkDef, SkillDef
from data.schema.fields import RARITIES

SPARE_STACKS = 1000


def max_level(key: str) -> int:
    """How many times the card can be picked."""
    card = resource(Content).cards[key]
    return card.max_stacks if isinstance(card, EnhancementDef) else top_grant(card)


def top_grant(card: CardDef) -> int:
    """The highest level that it can be granted at."""
    if isinstance(card, PerkDef):
        return SPARE_STACKS if card.kind == "spare" else card.max_stacks
    return card.levels if isinstance(card, SkillDef) else len(RARITIES)


def starting_kit(content: Content, hero: str) -> list[str]:
    return [f"skill.{name}" for name in content.hero[hero].skills]


def bound_skills(content: Content) -> set[str]:
    """The heroes' basic attacks and ultimates, which are never dealt."""
    names = (name for hero in content.hero.values() for name in (hero.basic_attack, hero.ultimate))
    return {f"skill.{name}" for name in names if name}


def maxed(key: str) -> bool:
    return resource(PerkHolder).levels.get(key, 0) >= max_level(key)


def skills() -> list[str]:
    return [key for key in resource(PerkHolder).levels if key.startswith("skill.")]


def owned() -> list[str]:
    """The cards held, and the skills that evolved into them."""
    holder = resource(PerkHolder)
    return [*holder.levels, *holder.evolved]


def tags() -> set[str]:
    """Of the hero, their basic attack, their towers and their cards."""
    content = resource(Content)
    hero = content.hero[resource(Hero).id]
    attack = content.skill[hero.basic_attack].tags if hero.basic_attack else ()
    built = (tag for _, tower in query(Tower) for tag in content.tower[tower.id].tags)
    held = (tag for key in owned() for tag in content.cards[key].tags)
    return {*hero.tags, *attack, *built, *held}


def set_pieces() -> dict[str, int]:
    held = owned()
    return {name: sum(p in held for p in s.pieces) for name, s in resource(Content).set.items()}
