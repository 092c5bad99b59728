"""Rolls gear, and says what a run keeps of it. It needs no world, so the profile uses it too."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

from components.checkpoint import Piece
from components.ecs.rng import Rng
from data.content import Content
from data.schema.fields import RARITIES, Rarity
from systems.maths import compound


def grade(piece: Piece) -> int:
    return RARITIES.index(piece.rarity) + 1


def merit(content: Content, piece: Piece) -> tuple[int, bool]:
    """Sorts by rarity, and puts a named piece above its equals."""
    gear = content.gear.get(piece.gear)
    return grade(piece), bool(gear and gear.boss)


def score(worn: Iterable[Piece]) -> int:
    return sum(map(grade, worn))


def added_strength(content: Content, worn: Iterable[Piece]) -> float:
    """The share by which this gear makes monsters stronger."""
    return content.rules.gear.strength_per_score * score(worn)


def added_luck(content: Content, worn: Iterable[Piece]) -> float:
    return content.rules.gear.luck_per_score * score(worn)


def luck(content: Content, map_id: str, worn: Iterable[Piece]) -> float:
    return content.map[map_id].luck * (1 + added_luck(content, worn))


def roll(content: Content, rng: Rng, luck_factor: float) -> list[Piece]:
    """One piece, or none if the packs leave no gear to drop."""
    weights = content.rules.gear.rarities
    odds = {r: weights.get(r, 0) * compound(luck_factor, n) for n, r in enumerate(RARITIES)}
    kinds = [name for name, gear in content.gear.items() if not gear.boss]
    return [forge(content, rng, rng.pick(kinds), rng.weighted(odds))] if kinds else []


def named(content: Content, rng: Rng, monster: str, luck_factor: float) -> list[Piece]:
    """The legendary that this boss drops, if it does."""
    own = [name for name, gear in content.gear.items() if gear.boss == monster]
    lucky = own and rng.roll() < content.rules.gear.named_chance * luck_factor
    return [forge(content, rng, rng.pick(own), RARITIES[-1])] if lucky else []


def forge(content: Content, rng: Rng, gear: str, rarity: Rarity) -> Piece:
    affixes: list[str] = []
    for _ in range(content.rules.gear.affixes.get(rarity, 0)):
        affixes += fresh_affix(content, rng, gear, affixes)
    return Piece(gear=gear, rarity=rarity, affixes=tuple(affixes))


def fresh_affix(content: Content, rng: Rng, gear: str, but: Sequence[str]) -> list[str]:
    """One that fits this gear, if there is any left."""
    slot = content.gear[gear].slot
    weights = {n: a.weight for n, a in content.affix.items() if slot in a.slots and n not in but}
    return [rng.weighted(weights)] if weights else []


def kept_after_loss(content: Content, found: Sequence[Piece]) -> list[Piece]:
    """The best piece, and then the first found."""
    if not found:
        return []
    rest = list(found)
    best = max(rest, key=partial(merit, content))
    rest.remove(best)
    count = math.floor(len(found) * content.rules.gear.loss_keeps + 0.5)
    return [best, *rest][: max(1, count)]
