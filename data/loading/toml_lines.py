"""Finds the line on which a TOML key is written, which `tomli` does not report."""

import re
from contextlib import suppress
from typing import Any

import toml_rs
import tomli

KeyPath = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""


def line_numbers(text: str) -> dict[KeyPath, int]:
    """The line of every key, list item and table header."""
    lines: dict[KeyPath, int] = {}
    with suppress(toml_rs.TOMLDecodeError):
        _note_keys(toml_rs.load_with_metadata(text).meta["nodes"], (), lines)
    # toml-rs gives the lines of keys, but not those of table headers.
    for number, line in enumerate(text.split("\n"), 1):
        if re.match(r"\s*\[[^\[]", line):
            with suppress(ValueError, RecursionError):
                lines[_only_path(tomli.loads(line.strip()))] = number
    for path, number in sorted(lines.items(), key=lambda item: item[1]):
        for length in range(1, len(path)):
            lines.setdefault(path[:length], number)
    return lines


def _note_keys(meta: Any, path: KeyPath, lines: dict[KeyPath, int]) -> None:
    if isinstance(meta, dict) and isinstance(meta.get("value_raw", meta.get("key_raw")), str):
        line = meta.get("key_line") or meta.get("value_line", 1)
        lines[path] = line if isinstance(line, int) else line[0]
        meta = meta.get("value")
    if isinstance(meta, dict | list):
        for step, inner in meta.items() if isinstance(meta, dict) else enumerate(meta):
            _note_keys(inner, (*path, step), lines)


def _only_path(table: dict[str, Any]) -> KeyPath:
    return next(((key, *_only_path(inner)) for key, inner in table.items()), ())
