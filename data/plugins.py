"""Finds the features that other Python packages add to the game."""

from functools import cache
from typing import Any

ENTRY_POINT_GROUP = "lanternhold.features"


@cache
def installed_features() -> dict[str, Any]:
    """Returns each `systems.Feature` that an entry point names, by the entry point's name."""
    # Imported here, since it takes longer than most commands' own work.
    from importlib.metadata import entry_points

    found = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name)
    return {point.name: point.load()() for point in found}


def known_use(word: str) -> str:
    """Checks a pack's `use` action against the installed features."""
    words = [use for feature in installed_features().values() for use in feature.words.uses]
    if word not in words:
        there = f"They have: {', '.join(words)}" if words else "Install the package that adds it"
        raise ValueError(f'no installed feature has the word "{word}". {there}')
    return word
