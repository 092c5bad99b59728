"""Says why a card works with what the hero holds. A draft shows that as SYNERGY."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from components.draft import PerkHolder
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from data.schema.cards import CardDef


class Tie(NamedTuple):
    why: Literal["evolution", "builds on", "feeds", "set", "build"]
    partner: str
    """The card or weapon held, as `KIND.ID`."""
    through: str = ""
    """The evolution, set or build that joins the two, as `KIND.ID`."""


def strongest_tie(hero: Hero, key: str) -> Tie | None:
    """To share a tag is no tie."""
    return next(_ties(hero, key), None)


def _ties(hero: Hero, key: str) -> Iterator[Tie]:
    content, holder = resource(Content), hero.get(PerkHolder)
    card, held = content.cards[key], [other for other in holder.levels if other != key]
    for skill, perk, evolution in content.recipes:
        if key in (skill, perk) and skill not in holder.evolved:
            yield from (Tie("evolution", half, evolution) for half in (skill, perk) if half in held)
    for name, group in content.set.items():
        if key in group.pieces and key not in holder.levels:
            pieces = (holder.evolved.get(piece, piece) for piece in group.pieces)
            yield from (Tie("set", piece, f"set.{name}") for piece in pieces if piece in held)
    held.sort(key=lambda other: (not other.startswith("skill."), -holder.levels[other]))
    weapon = [f"skill.{hero.weapon}"] if hero.weapon else []
    for other in held + weapon:
        if _builds_on(card, content.cards[other]):
            yield Tie("builds on", other)
    yield from (Tie("feeds", o) for o in held if _builds_on(content.cards[o], card))
    for name, build in content.build.items():
        if key in build.cards:
            cores = (holder.evolved.get(core, core) for core in build.core)
            yield from (Tie("build", core, f"build.{name}") for core in cores if core in held)


def _builds_on(card: CardDef, other: CardDef) -> bool:
    """Two amplifiers of one thing have its tag, and still do nothing for each other."""
    wanted = {*card.synergy_tags, *card.requires}.difference(other.synergy_tags, other.requires)
    return not wanted.difference(resource(Content).rules.draft.broad_tags).isdisjoint(other.tags)
