"""Descriptions whose placeholders lead nowhere, and colours that the palette lacks."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from data.content import Content
from data.describing import PLACEHOLDER, BadPlaceholder, fill
from data.forms import Form, attributes, nearest
from data.loading.faults import Finding, Steps
from data.loading.tables.naming import KINDS
from data.schema.fields import Entry, Model, Swatches


def text_and_colour_faults(content: Content, palette: Collection[str]) -> Iterator[Finding]:
    for kind, form in KINDS.items():
        entries = getattr(content, kind)
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            if isinstance(entry, Entry):
                yield from _placeholders(content, entry, _paths(entry.description), (kind, name))
            yield from _colours(palette, entry, form.child(name), (kind, name))
    for language, translation in content.translation.items():
        for kind, wordings in translation.entries.items():
            here = ("translation", language, kind)
            if kind not in (known := KINDS["translation"].child(language).fields):
                yield here, f"is not a kind with names to translate. {nearest(kind, known)}"
                continue
            for name, wording in wordings.items():
                if entry := getattr(content, kind).get(name):
                    # Those that it shares with the original have been followed already.
                    own = _paths(wording.description) - _paths(entry.description)
                    yield from _placeholders(content, entry, own, (*here, name))


def _paths(text: str | None) -> set[str]:
    return set(PLACEHOLDER.findall(text or ""))


def _placeholders(content: Content, entry: Entry, paths: set[str], at: Steps) -> Iterator[Finding]:
    for path in sorted(paths):
        try:
            # A missing entry along the path has been reported already.
            with suppress(KeyError):
                fill(content, entry, path)
        except BadPlaceholder as error:
            yield (*at, "description"), str(error)


def _colours(palette: Collection[str], value: Any, form: Form, at: Steps) -> Iterator[Finding]:
    if Swatches not in form.all_marks:
        return
    if isinstance(value, Model):
        for key, name in attributes(type(value)).items():
            if Swatches in (inner := form.fields[key]).all_marks:
                yield from _colours(palette, getattr(value, name), inner, (*at, key))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _colours(palette, item, form.child(index), (*at, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _colours(palette, item, form.child(key), (*at, key))
    elif isinstance(value, str) and Swatches() in form.marks:
        inks = set("".join(value.split())) - {"."} if "frames" in at[2:] else set(value)
        if unknown := sorted(inks.difference(palette)):
            quoted = ", ".join(f'"{ink}"' for ink in unknown[:8])
            yield at, f"{quoted} is not in the palette. Use its colours, or add one to [palette]"
