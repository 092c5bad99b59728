"""Turns pack folders into `Content`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomli

from data.content import Content

BASE_PACK = Path(__file__).parent.parent / "packs" / "base"


class ContentError(Exception):
    """Packs that cannot be loaded. The message names each fault."""


def load_content(packs: Sequence[Path] = ()) -> Content:
    raw: dict[str, Any] = {kind: {} for kind in Content.model_fields if kind != "packs"}
    for file in sorted(BASE_PACK.rglob("*.toml")):
        if file.name != "pack.toml":
            for kind, entries in tomli.loads(file.read_text("utf-8-sig")).items():
                _merge(raw.setdefault(kind, {}), entries)
    return Content.model_validate(
        {kind: {i: _extended(raw[kind], i) for i in sorted(raw[kind])} for kind in raw}
    )


def _extended(entries: dict[str, Any], name: str) -> Any:
    entry = entries[name]
    if not isinstance(entry, dict) or "extends" not in entry:
        return entry
    parent = _extended(entries, entry["extends"])
    merged = {key: value for key, value in parent.items() if key not in ("spawn", "evolves")}
    for key, value in entry.items():
        both = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merged[key] | value if both else value
    del merged["extends"]
    return merged


def _merge(table: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(table.get(key), dict):
            _merge(table[key], value)
        else:
            table[key] = value
