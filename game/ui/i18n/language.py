"""The interface's phrases, in the player's language."""

import re
from collections.abc import Mapping

ENGLISH = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_phrases: dict[str, str] = {}


def set_language(phrases: Mapping[str, str]) -> None:
    _phrases.clear()
    _phrases.update(phrases)


def tr(english: str, **values: object) -> str:
    """Translates a phrase into the player's language, and fills its `{placeholders}`."""
    text = _phrases.get(english, english)
    return (
        PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text) if values else text
    )


def phrase(english: str) -> str:
    """Marks a phrase for translation without translating it yet. Pass it to `tr` to show it."""
    return english
