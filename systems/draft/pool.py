"""Says which cards may be dealt."""

from typing import Literal

from components.config import RunConfig
from components.draft import Deck, PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from components.loot import Progression
from data.content import Content
from data.schema.cards import CardDef, DraftDef, EnhancementDef, PerkDef, SkillDef
from data.schema.creatures import HeroDef
from data.schema.modes import ModeDef
from systems.draft import openings, owned_cards

Kind = Literal["upgrade", "skill", "passive"]


def legal(hero: Hero) -> dict[str, CardDef]:
    """Returns all cards but what is maxed, banished, banned, in conflict or not yet opened."""
    content, config, holder = resource(Content), resource(RunConfig), hero.get(PerkHolder)
    owned, tags = set(owned_cards.owned(hero)), owned_cards.tags(hero)
    barred = {*hero.get(Deck).banished, *hero.get(Deck).forgotten, *config.banned, *holder.evolved}
    barred.update(key for own in owned for key in content.cards[own].conflicts)
    barred.update(key for key in config.locked if key not in owned)
    talents = resource(Progression).level >= content.rules.levels.talents_at
    return {
        key: card
        for key, card in content.cards.items()
        if key not in barred
        and not (key in holder.levels and owned_cards.is_maxed(hero, key))
        and owned.isdisjoint(card.conflicts)
        and tags.issuperset(card.requires)
        and (key in owned or _suits(content.hero[hero.id], card))
        and not (isinstance(card, PerkDef) and card.kind == "talent" and not talents)
        and not (config.anchored and isinstance(card, PerkDef | SkillDef) and card.needs_movement)
    }


def by_kind(hero: Hero, draft: DraftDef, cards: dict[str, CardDef]) -> dict[Kind, list[str]]:
    content, levels = resource(Content), hero.get(PerkHolder).levels
    room = len(owned_cards.skills(hero)) < openings.skill_slots(hero)
    bound = owned_cards.bound_skills(content)
    kinds: dict[Kind, list[str]] = {"upgrade": [], "skill": [], "passive": []}
    for key, card in cards.items():
        if not _belongs(card, draft):
            continue
        if key in levels and not isinstance(card, EnhancementDef):
            kinds["upgrade"].append(key)
        elif card.weight and not isinstance(card, SkillDef):
            kinds["passive"].append(key)
        elif card.weight and room and key not in bound and not _is_evolution(card):
            kinds["skill"].append(key)
    return kinds


def promised(hero: Hero, draft: DraftDef, cards: dict[str, CardDef]) -> dict[str, Kind]:
    """Returns the cards with the mode's `draft_tag`, whatever else the draft deals."""
    if not (tag := resource(ModeDef).draft_tag) or draft.cards == "curses":
        return {}
    tagged = {key: card for key, card in cards.items() if tag in card.tags}
    kinds = by_kind(hero, draft.model_copy(update={"cards": "any"}), tagged)
    return {key: kind for kind, keys in kinds.items() for key in keys}


def evolutions(hero: Hero, cards: dict[str, CardDef]) -> list[str]:
    """Returns the evolutions whose recipe is met."""
    levels = hero.get(PerkHolder).levels
    return [
        key
        for key, card in cards.items()
        if isinstance(card, SkillDef)
        and card.evolves
        and card.evolves.perk_key in levels
        and owned_cards.is_maxed(hero, card.evolves.skill_key)
    ]


def spares() -> list[str]:
    return [key for key, card in resource(Content).cards.items() if is_spare(card)]


def is_spare(card: CardDef) -> bool:
    return isinstance(card, PerkDef) and card.kind == "spare"


def _suits(hero: HeroDef, card: CardDef) -> bool:
    """An evolution follows from its skill, and a curse is no choice of the hero's."""
    if not (hero.only_tags or hero.never_tags or hero.never_stats):
        return True
    exempt = _is_evolution(card) or (isinstance(card, PerkDef) and card.kind == "curse")
    allowed = (*hero.only_tags, resource(ModeDef).draft_tag)
    wanted = not hero.only_tags or any(tag in card.tags for tag in allowed)
    return exempt or (wanted and not hero.refuses(card))


def _is_evolution(card: CardDef) -> bool:
    return isinstance(card, SkillDef) and card.evolves is not None


def _belongs(card: CardDef, draft: DraftDef) -> bool:
    kind = card.kind if isinstance(card, PerkDef) else None
    if draft.cards == "finds":
        return isinstance(card, SkillDef) or kind == "talent"
    return kind == "curse" if draft.cards == "curses" else kind not in ("curse", "spare")
