"""Checks the `{placeholders}` in descriptions and translations."""

import re
from collections.abc import Iterator
from contextlib import suppress

from data.content import Content
from data.descriptions import PLACEHOLDER, PlaceholderError, fill
from data.loading.diagnostics import Problem
from data.loading.kinds import KINDS, NAMED_KINDS
from data.loading.toml_lines import KeyPath
from data.schema.fields import Entry
from data.suggestions import suggest

_BRACED = re.compile(r"[{｛]+[^{}｛｝]*[}｝]+|[{｛][^{}｛｝\s]{0,40}|[^{}｛｝\s]{0,40}[}｝]")


def placeholder_faults(content: Content) -> Iterator[Problem]:
    """Placeholders whose path leads to no number or name."""
    for kind in NAMED_KINDS:
        for name, entry in getattr(content, kind).items():
            yield from _unfillable(
                content, entry, _placeholder_paths(entry.description), (kind, name)
            )
    for language, translation in content.translation.items():
        for kind, wordings in translation.entries.items():
            here = ("translation", language, kind)
            if kind not in (known := KINDS["translation"].child(language).fields):
                yield here, f"is not a kind with names to translate. {suggest(kind, known)}"
                continue
            for name, wording in wordings.items():
                if entry := getattr(content, kind).get(name):
                    # Those that it shares with the original have been followed already.
                    own = _placeholder_paths(wording.description) - _placeholder_paths(
                        entry.description
                    )
                    yield from _unfillable(content, entry, own, (*here, name))


def _placeholder_paths(text: str | None) -> set[str]:
    return set(PLACEHOLDER.findall(text or ""))


def _unfillable(
    content: Content, entry: Entry, paths: set[str], entry_path: KeyPath
) -> Iterator[Problem]:
    for path in sorted(paths):
        try:
            # A missing entry along the path has been reported already.
            with suppress(KeyError):
                fill(content, entry, path)
        except PlaceholderError as error:
            yield (*entry_path, "description"), str(error)


def placeholder_warnings(content: Content) -> Iterator[Problem]:
    """Braces that the game will not fill, and so players would see."""
    for kind in NAMED_KINDS:
        for name, entry in getattr(content, kind).items():
            yield from _stray_braces(entry.description, "", (kind, name, "description"))
    for language, translation in content.translation.items():
        for kind, wordings in translation.entries.items():
            for name, wording in wordings.items():
                if wording.description and (entry := getattr(content, kind).get(name)):
                    path = ("translation", language, kind, name, "description")
                    yield from _stray_braces(wording.description, entry.description, path)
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
