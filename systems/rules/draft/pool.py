"""Which cards may be dealt."""

from typing import Literal

from components.choices import Deck
from components.config import RunConfig
from components.hero import PerkHolder, Purse
from components.world import only
from data.content import Content
from data.schema.cards import Card, Draft, Enhancement, Perk, Skill
from systems.rules.draft import holdings

Kind = Literal["upgrade", "skill", "passive"]


def legal() -> dict[str, Card]:
    """All but what is maxed, banished, banned, in conflict or not yet opened."""
    content, config, holder = only(Content), only(RunConfig), only(PerkHolder)
    owned, tags = set(holdings.owned()), holdings.tags()
    barred = {*only(Deck).banished, *config.banned, *holder.evolved}
    barred.update(key for held in owned for key in content.cards[held].conflicts)
    barred.update(key for key in config.locked if key not in owned)
    talents = only(Purse).level >= content.rules.levels.talents_at
    return {
        key: card
        for key, card in content.cards.items()
        if key not in barred
        and not holdings.maxed(key)
        and owned.isdisjoint(card.conflicts)
        and tags.issuperset(card.requires)
        and not (isinstance(card, Perk) and card.kind == "talent" and not talents)
        and not (isinstance(card, Perk) and card.needs_movement and config.anchored)
    }


def by_kind(draft: Draft, cards: dict[str, Card]) -> dict[Kind, list[str]]:
    content, held = only(Content), only(PerkHolder).levels
    room = len(holdings.skills()) < content.rules.levels.skill_slots
    bound = holdings.bound_skills(content)
    kinds: dict[Kind, list[str]] = {"upgrade": [], "skill": [], "passive": []}
    for key, card in cards.items():
        if not _belongs(card, draft):
            continue
        if key in held and not isinstance(card, Enhancement):
            kinds["upgrade"].append(key)
        elif card.weight and not isinstance(card, Skill):
            kinds["passive"].append(key)
        elif card.weight and room and key not in bound and not _evolution(card):
            kinds["skill"].append(key)
    return kinds


def evolutions(cards: dict[str, Card]) -> list[str]:
    """Those whose recipe is met."""
    held = only(PerkHolder).levels
    return [
        key
        for key, card in cards.items()
        if isinstance(card, Skill)
        and card.evolves
        and f"perk.{card.evolves.catalyst}" in held
        and holdings.maxed(f"skill.{card.evolves.base}")
    ]


def spares() -> list[str]:
    return [key for key, card in only(Content).cards.items() if is_spare(card)]


def is_spare(card: Card) -> bool:
    return isinstance(card, Perk) and card.kind == "spare"


def _evolution(card: Card) -> bool:
    return isinstance(card, Skill) and card.evolves is not None


def _belongs(card: Card, draft: Draft) -> bool:
    kind = card.kind if isinstance(card, Perk) else None
    if draft.cards == "finds":
        return isinstance(card, Skill) or kind == "talent"
    return kind == "curse" if draft.cards == "curses" else kind not in ("curse", "spare")
