"""Rolls gear, and says what a run keeps of it. It needs no world, so the profile uses it too."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from components.checkpoint import BEST_ROLL, Piece
from components.ecs.rng import Rng
from data.content import Content
from data.schema.fields import RARITIES, Rarity, grade_of
from systems.maths import compound
from systems.siege import depths


class DropQuality(NamedTuple):
    luck: float = 1
    """Each rarity is this much likelier against the one below."""
    level: int = 0
    """The item level."""


def grade(piece: Piece) -> int:
    return grade_of(piece.rarity)


def is_named(content: Content, piece: Piece) -> bool:
    return piece.gear in content.gear and content.gear[piece.gear].named


def power(piece: Piece) -> int:
    """A rough measure of how strong a piece is, in which a step of rarity counts as a level."""
    return piece.level + grade(piece)


def merit(content: Content, piece: Piece) -> tuple[bool, int]:
    """Sorts by how much a piece is worth keeping: the named above all, and then by power."""
    return is_named(content, piece), power(piece)


def score(worn: Iterable[Piece]) -> int:
    return sum(map(grade, worn))


def added_strength(content: Content, worn: Iterable[Piece]) -> float:
    """The share by which this gear makes monsters stronger."""
    return content.rules.gear.strength_per_score * score(worn)


def drop_quality(
    content: Content, map_id: str, difficulty: str, depth: int, worn: Iterable[Piece] = ()
) -> DropQuality:
    rules = content.rules.gear
    luck = content.map[map_id].luck * (1 + rules.luck_per_score * score(worn))
    luck *= content.difficulty[difficulty].gear_luck * (1 + content.rules.depths.luck * depth)
    return DropQuality(min(luck, rules.most_luck), depths.item_level(content, depth, difficulty))


def roll(content: Content, rng: Rng, quality: DropQuality) -> list[Piece]:
    """One piece, or none if the packs leave no gear to drop."""
    weights = content.rules.gear.rarities
    odds = {r: weights.get(r, 0) * compound(quality.luck, n) for n, r in enumerate(RARITIES)}
    if not (kinds := [name for name, gear in content.gear.items() if not gear.named]):
        return []
    kind, rarity = rng.pick(kinds), rng.weighted(odds)
    found = any_legendary(content, rng, quality) if rarity == RARITIES[-1] else []
    return found or [forge(content, rng, kind, rarity, quality.level)]


def any_legendary(content: Content, rng: Rng, quality: DropQuality) -> list[Piece]:
    """One of those that need no boss, if the packs have any."""
    names = [name for name, gear in content.gear.items() if gear.legendary]
    return [forge(content, rng, rng.pick(names), RARITIES[-1], quality.level)] if names else []


def boss_legendary(content: Content, rng: Rng, monster: str, quality: DropQuality) -> list[Piece]:
    """The legendary that this boss drops, if it does."""
    own = [name for name, gear in content.gear.items() if gear.boss == monster]
    lucky = own and rng.roll() < content.rules.gear.named_chance * quality.luck
    return [forge(content, rng, rng.pick(own), RARITIES[-1], quality.level)] if lucky else []


def roll_clear(
    content: Content, rng: Rng, quality: DropQuality, waves: int, champions: Mapping[str, int]
) -> Iterator[Piece]:
    """The loot of a run that held these waves, and killed these elites and bosses."""
    rules = content.rules.gear
    chances = [rules.wave_drop] * waves
    for name, count in sorted(champions.items()):
        for _ in range(count if name in content.monster else 0):
            chances.append(rules.drops.get(content.monster[name].rank, 0))
            yield from boss_legendary(content, rng, name, quality)
    for chance in chances:
        if rng.roll() < chance:
            yield from roll(content, rng, quality)


def forge(content: Content, rng: Rng, gear: str, rarity: Rarity, level: int = 0) -> Piece:
    affixes: list[str] = []
    for _ in range(content.rules.gear.affixes.get(rarity, 0)):
        weights = affix_weights(content, gear, affixes)
        affixes += [rng.weighted(weights)] if weights else []
    rolls = [affix_roll(rng) for _ in affixes] if content.rules.gear.roll_spread else []
    return Piece(gear=gear, rarity=rarity, affixes=tuple(affixes), level=level, rolls=tuple(rolls))


def affix_weights(content: Content, gear: str, but: Sequence[str]) -> dict[str, float]:
    """The weight of each affix that fits this gear."""
    slot = content.gear[gear].slot
    return {n: a.weight for n, a in content.affix.items() if slot in a.slots and n not in but}


def affix_roll(rng: Rng) -> int:
    return rng.pick(range(BEST_ROLL + 1))


def kept_after_loss(content: Content, found: Sequence[Piece]) -> list[Piece]:
    """The best piece, and then the first found."""
    if not found:
        return []
    rest = list(found)
    best = max(rest, key=partial(merit, content))
    rest.remove(best)
    count = math.floor(len(found) * content.rules.gear.loss_keeps + 0.5)
    return [best, *rest][: max(1, count)]
