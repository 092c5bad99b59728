"""Suggests what a misspelt word should have been."""

from collections.abc import Iterable
from difflib import get_close_matches

MAX_LISTED = 80
"""A message lists up to this many valid words, which is enough for the stats."""


def suggest(word: str, names: Iterable[str], list_valid: bool = True) -> str:
    """Guesses what a wrong word meant. A guess may be wrong, so the valid words follow it."""
    known, word = list(names), word[:80].lower()
    close = get_close_matches(word, known, n=1, cutoff=0.55)
    guess = f'Did you mean "{close[0]}"?' if close else ""
    if not list_valid or (close and len(known) == 1):
        return guess
    if not known:
        return "There are none."
    if len(known) <= MAX_LISTED:
        return f"{guess} Use one of: {', '.join(known)}.".lstrip()
    closest = get_close_matches(word, known, n=8, cutoff=0)
    return f"{guess} Of the {len(known)} choices, the nearest are: {', '.join(closest)}.".lstrip()
