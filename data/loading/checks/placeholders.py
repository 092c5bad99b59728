"""Finds braces in text that the game will not fill, and so players would see."""

import re
from collections.abc import Iterator

from data.content import Content
from data.describing import PLACEHOLDER
from data.loading.faults import Finding, Steps
from data.loading.tables.naming import NAMED

_BRACED = re.compile(r"[{｛]+[^{}｛｝]*[}｝]+|[{｛][^{}｛｝\s]{0,40}|[^{}｛｝\s]{0,40}[}｝]")


def placeholder_warnings(content: Content) -> Iterator[Finding]:
    for kind in NAMED:
        for name, entry in getattr(content, kind).items():
            yield from _unfilled(entry.description, "", (kind, name, "description"))
    for language, translation in content.translation.items():
        for kind, wordings in translation.entries.items():
            for name, wording in wordings.items():
                if wording.description and (entry := getattr(content, kind).get(name)):
                    path = ("translation", language, kind, name, "description")
                    yield from _unfilled(wording.description, entry.description, path)
        for english, phrase in translation.phrases.items():
            blanks = _BRACED.findall(english)
            for braced in _BRACED.findall(phrase):
                if braced not in blanks:
                    message = _message(braced, blanks, "Take the braces out")
                    yield ("translation", language, "phrases", english), message


def _unfilled(text: str, original: str, path: Steps) -> Iterator[Finding]:
    for braced in _BRACED.findall(text):
        if not PLACEHOLDER.fullmatch(braced):
            wanted = [match[0] for match in PLACEHOLDER.finditer(original)]
            yield path, _message(braced, wanted, "Write a key's path, such as {damage}")


def _message(braced: str, wanted: list[str], otherwise: str) -> str:
    advice = f"Copy those of the original as they are: {' '.join(wanted)}" if wanted else otherwise
    return f'"{braced[:60]}" is not a placeholder, so players will see its braces. {advice}'
