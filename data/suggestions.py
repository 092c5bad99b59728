"""Suggests what a misspelt word should have been."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

MAX_LISTED = 80
"""A message lists up to this many valid words, which is enough for the stats."""

_OTHER_GAMES_WORDS = {
    "hero": "character class player",
    "skill": "weapon spell ability",
    "monster": "enemy enemies mob boss",
    "perk": "passive upgrade talent",
    "relic": "item artifact",
    "stage": "level arena",
    "translation": "language locale",
    "health": "hp life heal",
    "max_health": "hp health life",
    "defence": "armor armour",
    "damage": "dmg",
    "move_speed": "speed",
    "most": "max maximum cap",
    "least": "min minimum",
    "seconds": "duration time",
    "name": "title",
    "description": "desc text",
    "sprite": "image texture",
    "is": "equals equal value",
    "do": "actions effects",
    "when": "if condition",
    "hurt": "damaged",
    "nova": "circle aoe explosion",
    "projectile": "bullet shot missile",
    "cold": "ice frost",
}
"""Each word of a pack, with those that people write for it and that no spelling would find."""


def suggest(word: str, names: Iterable[str], list_valid: bool = True) -> str:
    """Guesses what a wrong word meant. A guess may be wrong, so the valid words follow it."""
    known, word = list(names), unicodedata.normalize("NFKC", word[:80]).lower()
    best = next(_guesses(word, known), None)
    guess = f'Did you mean "{best}"?' if best else ""
    if not list_valid or (best and len(known) == 1):
        return guess
    if not known:
        return "There are none."
    if len(known) <= MAX_LISTED:
        return f"{guess} Use one of: {', '.join(known)}.".lstrip()
    closest = get_close_matches(word, known, n=8, cutoff=0)
    return f"{guess} Of the {len(known)} choices, the nearest are: {', '.join(closest)}.".lstrip()


def _guesses(word: str, known: list[str]) -> Iterator[str]:
    """Yields the likeliest first."""
    yield from (name for name in known if _unprefixed(name) == _unprefixed(word))
    parts = word.split("_")
    for ours, theirs in _OTHER_GAMES_WORDS.items():
        if (meant := "_".join(ours if one in theirs.split() else one for one in parts)) in known:
            yield meant
    # One wrong letter is a larger share of a short word.
    yield from get_close_matches(word, known, n=1, cutoff=0.6 if len(word) < 4 else 0.7)


def _unprefixed(name: str) -> str:
    """A name without its kind or its pack. A file's name is kept whole."""
    is_file = name.lower().endswith((".png", ".json", ".wav", ".ogg", ".flac", ".mp3"))
    return name if is_file else re.split("[.:]", name)[-1]
