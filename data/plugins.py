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
    features = {}
    for point in found:
        try:
            features[point.name] = point.load()()
        except Exception as error:
            package = point.dist.name if point.dist else point.module
            error.add_note(f'This is the feature "{point.name}". Mend or uninstall {package}.')
            raise
    return features


def known_use(word: str) -> str:
    """Checks a pack's `use` action against the installed features."""
    words = [use for feature in installed_features().values() for use in feature.words.uses]
    if word not in words:
        there = f"They have: {', '.join(words)}" if words else "Install the package that adds it"
        raise ValueError(f'no installed feature has the word "{word}". {there}')
    return word
