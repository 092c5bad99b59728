"""The interface's phrases, in the player's language."""

import re
from collections.abc import Mapping

ENGLISH = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_phrases: dict[str, str] = {}


def set_language(phrases: Mapping[str, str]) -> None:
    _phrases.clear()
    _phrases.update(phrases)


def tr(english: str, **blanks: object) -> str:
    """The phrase in the player's language, with its `{blanks}` filled."""
    text = _phrases.get(english, english)
    return (
        PLACEHOLDER.sub(lambda blank: str(blanks.get(blank[1], blank[0])), text) if blanks else text
    )


def phrase(english: str) -> str:
    """Marks a phrase in a table, which goes through `tr` when it is shown."""
    return english
