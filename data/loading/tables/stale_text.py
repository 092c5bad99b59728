"""Warns when an entry keeps a description that was written for other effects."""

from collections.abc import Sequence
from typing import Any

from data.introspection import FieldSpec
from data.loading.diagnostics import DiagnosticLog
from data.loading.nodes import TomlNode
from data.schema.manifest import BASE

_DESCRIBED_KEYS = ("modifiers", "triggers", "do", "shape", "type", "skill")


def warn_of_stale_description(
    versions: Sequence[TomlNode], spec: FieldSpec, log: DiagnosticLog
) -> None:
    """`versions` is the entry after each layer: its parent if any, its definition, each patch."""
    final = versions[-1].table
    text = final.get("description")
    if len(versions) < 2 or not (text and text.value):
        return
    described = next(one.table for one in versions if one.table.get("description") is text)
    for key in _DESCRIBED_KEYS:
        before, after = described.get(key), final.get(key)
        if not (before and after) or before is after or after.file.pack == BASE:
            continue
        if not _only_adds_to(
            _without_numbers(before, spec.child(key)), _without_numbers(after, spec.child(key))
        ):
            origin = ".".join(map(str, text.path[:-1]))
            reason = f"no longer fits the description, which was written for {origin} as it was"
            log.warn(after, f"{reason}. Give it a new description")
            return


def _only_adds_to(before: Any, after: Any) -> bool:
    """Adding to a list or a table leaves a description incomplete, but true."""
    if isinstance(before, list) and isinstance(after, list):
        return after[: len(before)] == before
    if isinstance(before, dict) and isinstance(after, dict):
        return all(after.get(key) == value for key, value in before.items())
    return bool(before == after)


def _without_numbers(node: TomlNode, spec: FieldSpec) -> Any:
    """The value without its defaults, and with only the signs of its numbers.

    A description takes its numbers from placeholders, so changing them leaves it true.
    """
    value = node.value
    if isinstance(value, dict):
        inner = {key: _without_numbers(item, spec.child(key)) for key, item in value.items()}
        return {key: words for key, words in inner.items() if words is not None}
    if isinstance(value, list):
        items = [_without_numbers(item, spec.child(0)) for item in value]
        return items[-1] if value and type(value[-1].value) in (int, float) else items
    if type(value) in (int, float):
        return "negative" if value < 0 else None
    return None if value == spec.default else value
