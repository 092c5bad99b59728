"""Checks the `{placeholders}` in descriptions and translations."""

import re
from collections.abc import Iterator
from contextlib import suppress

from data.content import Content
from data.descriptions import PLACEHOLDER, TEXT_KEYS, PlaceholderError, fill
from data.loading.diagnostics import Problem
from data.loading.kinds import KINDS, NAMED_KINDS
from data.loading.toml_lines import KeyPath
from data.schema.fields import Entry
from data.suggestions import suggest

_BRACED = re.compile(r"[{｛]+[^{}｛｝]*[}｝]+|[{｛][^{}｛｝\s]{0,40}|[^{}｛｝\s]{0,40}[}｝]")


def placeholder_faults(content: Content) -> Iterator[Problem]:
    """Placeholders whose path leads to no number or name."""
    for language, translation in content.translation.items():
        known = KINDS["translation"].child(language).fields
        for kind in (kind for kind in translation.entries if kind not in known):
            message = f"is not a kind with names to translate. {suggest(kind, known)}"
            yield ("translation", language, kind), message
    for path, entry, text, original in _texts(content):
        # Those that a translation shares with the original have been followed already.
        for placeholder in sorted({*PLACEHOLDER.findall(text)} - {*PLACEHOLDER.findall(original)}):
            try:
                # A missing entry along the path has been reported already.
                with suppress(KeyError):
                    fill(content, entry, placeholder)
            except PlaceholderError as error:
                yield path, str(error)


def _texts(content: Content) -> Iterator[tuple[KeyPath, Entry, str, str]]:
    """Yields each text with its path, its entry and, for a translation, its original."""
    for kind in NAMED_KINDS:
        for name, entry in getattr(content, kind).items():
            for key in (key for key in TEXT_KEYS if key in type(entry).model_fields):
                yield (kind, name, key), entry, (original := getattr(entry, key)), ""
                for language, translation in content.translation.items():
                    wording = translation.entries.get(kind, {}).get(name)
                    if wording and (text := getattr(wording, key)):
                        yield ("translation", language, kind, name, key), entry, text, original


def placeholder_warnings(content: Content) -> Iterator[Problem]:
    """Braces that the game will not fill, and so players would see."""
    for path, _, text, original in _texts(content):
        yield from _stray_braces(text, original, path)
    for language, translation in content.translation.items():
        for english, phrase in translation.phrases.items():
            blanks = _BRACED.findall(english)
            for braced in _BRACED.findall(phrase):
                if braced not in blanks:
                    message = _stray_braces_message(braced, blanks, "Take the braces out")
                    yield ("translation", language, "phrases", english), message


def _stray_braces(text: str, original: str, path: KeyPath) -> Iterator[Problem]:
    for braced in _BRACED.findall(text):
        if not PLACEHOLDER.fullmatch(braced):
            wanted = [match[0] for match in PLACEHOLDER.finditer(original)]
            yield (
                path,
                _stray_braces_message(braced, wanted, "Write a key's path, such as {damage}"),
            )


def _stray_braces_message(braced: str, wanted: list[str], otherwise: str) -> str:
    advice = f"Copy those of the original as they are: {' '.join(wanted)}" if wanted else otherwise
    return f'"{braced[:60]}" is not a placeholder, so players will see its braces. {advice}'
