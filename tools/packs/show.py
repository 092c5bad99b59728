"""`pack show`: prints entries as the game sees them, after `extends` and patches."""

import json
from collections import Counter
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import tomli_w

from data.descriptions import describe
from data.loading import LoadResult
from data.loading.kinds import KINDS
from data.schema.fields import Entry, Model
from data.schema.presentation.art import SpriteDef
from data.suggestions import suggest
from tools.packs.sprite_preview import clip_summaries, contact_sheet
from tools.terminal import printable


class NoSuchEntryError(Exception):
    pass


def entries_as_json(loaded: LoadResult, key: str) -> str:
    """An entry's fields; a kind's entries by id; or with no key, every kind."""
    kinds = loaded.content.model_dump(mode="json", include=set(KINDS))
    kind, name = _parse_key(loaded, key)
    return json.dumps(kinds[kind][name] if name else kinds[kind] if kind else kinds, indent=2)


def entries_as_text(loaded: LoadResult, key: str) -> str:
    kind, name = _parse_key(loaded, key)
    if not kind:
        counts = Counter(key.partition(".")[0] for key in loaded.authors)
        return "\n".join(f"{kind:<14}{counts[kind]:>5}" for kind in KINDS)
    entries = dict(getattr(loaded.content, kind))
    if not name:
        rows = (
            f"{name:<32} {_label(entry):<26} {_origin(loaded, kind, name)}"
            for name, entry in entries.items()
        )
        return "\n".join(map(printable, rows))
    entry = entries[name]
    notes = [_origin(loaded, kind, name)]
    if isinstance(entry, Entry) and entry.description:
        notes.append("".join(span.text for span in describe(loaded.content, entry)))
    if isinstance(entry, SpriteDef) and entry.is_animated:
        notes += clip_summaries(entry)
    body = tomli_w.dumps({kind: {name: _given_fields(entry)}}, multiline_strings=True)
    return "".join(f"# {printable(note)}\n" for note in notes) + body.rstrip()


def save_picture(loaded: LoadResult, key: str, path: Path) -> None:
    """Writes a PNG of the animations of a sprite, or of an entry's sprite."""
    kind, name = _parse_key(loaded, key)
    entry = dict(getattr(loaded.content, kind))[name] if name else None
    sprite = loaded.content.sprite.get(getattr(entry, "sprite", None) or "", entry)
    if not isinstance(sprite, SpriteDef):
        raise NoSuchEntryError("--picture needs a sprite.ID, or an entry that has a sprite.")
    contact_sheet(sprite, loaded.content.palette).save(path, "PNG")


def chosen_entries(loaded: LoadResult, kind: str, patterns: Iterable[str]) -> list[str]:
    """The ids of one kind that match: by id, where `*` is any text, or by their TOML file."""
    files = {
        name: node.file.label.replace("\\", "/")
        for (entry_kind, name), node in loaded.nodes.items()
        if entry_kind == kind
    }
    chosen: list[str] = []
    for pattern in patterns:
        wanted = pattern.removeprefix(f"{kind}.")
        found = [
            name
            for name, file in files.items()
            if fnmatchcase(name, wanted) or fnmatchcase(f"/{file}", f"*/{pattern}")
        ]
        if not found:
            raise NoSuchEntryError(f'There is no {kind} "{pattern}". {suggest(wanted, files)}')
        chosen += found
    return list(dict.fromkeys(chosen))


def _label(entry: Any) -> str:
    """Its name, or for a character of the palette its colour."""
    return entry if isinstance(entry, str) else getattr(entry, "name", None) or ""


def _given_fields(entry: Any) -> Any:
    if not isinstance(entry, Model):
        return entry
    return entry.model_dump(mode="json", exclude_unset=True, exclude_none=True)


def _origin(loaded: LoadResult, kind: str, name: str) -> str:
    first, *later = loaded.authors[f"{kind}.{name}"]
    return f"from {first}" + (f", changed by {', '.join(later)}" if later else "")


def _parse_key(loaded: LoadResult, key: str) -> tuple[str, str]:
    kind, _, name = key.partition(".")
    if key and kind not in KINDS:
        raise NoSuchEntryError(f'"{kind}" is not a kind of entry. {suggest(kind, KINDS)}')
    if name and key not in loaded.authors:
        known = list(dict(getattr(loaded.content, kind)))
        same_bare_id = [other for other in known if other.endswith(f":{name}")]
        pack = name.rpartition(":")[0]
        absent = pack and pack not in loaded.content.packs
        advice = "Give its pack with --pack." if absent else suggest(name, same_bare_id or known)
        raise NoSuchEntryError(f'There is no {kind} "{name}". {advice}')
    return kind, name
