"""Fills the `{path}` placeholders of a description from the entry's own numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from data.content import Content
from data.introspection import FieldSpec, attribute_names, spec_of
from data.schema.actions import ApplyAction, CastAction, DamageAction, GainAction
from data.schema.effects import Modifier
from data.schema.fields import Entry, Model, Percent, PerLevel, at
from data.schema.stats import Stat
from data.suggestions import suggest

PLACEHOLDER = re.compile(r"\{\s*([\w.]+)\s*\}", re.ASCII)
TEXT_KEYS = ("description", "drawback", "siege_description")
"""The keys whose text may have placeholders."""


@dataclass(frozen=True)
class TextSpan:
    text: str
    highlight: bool


class PlaceholderError(ValueError):
    """A path that leads to no number or name."""


def describe(
    content: Content, entry: Entry, level: int = 1, key: str = "description"
) -> list[TextSpan]:
    """One of an entry's `TEXT_KEYS` at a level or stack count, with its numbers highlighted."""
    return [
        TextSpan(fill(content, entry, piece, max(level, 1)), True)
        if index % 2
        else TextSpan(piece, False)
        for index, piece in enumerate(PLACEHOLDER.split(getattr(entry, key)))
        if piece
    ]


def format_stat_value(content: Content, stat: Stat, value: float) -> str:
    """A stat's value as the pause screen shows it. A switch is `on` or `off`."""
    shown = content.stat[stat].shown
    if shown == "switch":
        return "on" if value > 0 else "off"
    return format_number(value, percent=shown == "percent")


def fill(content: Content, entry: Model, path: str, level: int = 1) -> str:
    """The text that one placeholder stands for."""
    key_path = path.split(".")
    value: Any = entry
    owner, key, spec = entry, "", FieldSpec()
    percent, power = False, 1.0
    for depth, step in enumerate(key_path):
        if isinstance(value, str) and spec.ref and spec.ref_in(value):
            value = content.entry(f"{spec.ref.kind}.{value}" if spec.ref.kind else value)
        power *= value.power if isinstance(value, CastAction) else 1
        children = _children(value)
        if step not in children:
            start = "".join(f"{done}." for done in key_path[:depth])
            inner = [f"{child}.{step}" for child in _fields_containing(content, value, step)]
            hint = suggest(start + step, (start + child for child in children))
            hint = f'Did you mean "{start}{inner[0]}"?' if inner else hint
            raise PlaceholderError(f'{{{path}}} has no "{step}". {hint}')
        if isinstance(value, Model):
            owner, key, spec, percent = value, step, spec_of(type(value)), False
        value, spec = children[step], spec.child(step)
        percent = percent or Percent() in spec.markers

    if isinstance(owner, ApplyAction) and key == "seconds" and value is None:
        value = (content.status[owner.apply].seconds,)
    if isinstance(value, str):
        return _display_name(content, value, spec)
    if PerLevel() in spec.markers and value is not None:
        own = isinstance(owner, Modifier) and len(key_path) == 3 and key_path[0] == "modifiers"
        stacks = own and len(value) == 1 and getattr(owner, "op", "") != "override"
        value = at(value, level) * (level if stacks else 1)
    if isinstance(value, bool) or not isinstance(value, int | float):
        inner = [f"{path}.{child}" for child in _children(value)]
        advice = suggest(path, inner) if inner else "Give that field a number."
        raise PlaceholderError(f"{{{path}}} is not a number or a name. {advice}")
    value *= power if key == "damage" else 1
    return format_number(abs(value), percent=percent or _is_percentage(content, owner, key))


def _children(value: Any) -> dict[str, Any]:
    if isinstance(value, Model):
        return {key: getattr(value, name) for key, name in attribute_names(type(value)).items()}
    if isinstance(value, tuple):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}


def _fields_containing(content: Content, value: Any, key: str) -> Iterator[str]:
    """The fields that lead to this key in one more step, as a tower's `skill` does to `damage`."""
    spec = spec_of(type(value)) if isinstance(value, Model) else FieldSpec()
    for name, inner in _children(value).items():
        ref = spec.child(name).ref
        named = getattr(content, ref.kind).get(inner) if ref and ref.kind else None
        if key in _children(named or inner):
            yield name


def _display_name(content: Content, word: str, spec: FieldSpec) -> str:
    if spec.ref and spec.ref_in(word):
        entry = content.entry(f"{spec.ref.kind}.{word}" if spec.ref.kind else word)
        return str(getattr(entry, "name", word))
    if content.stat.keys() <= spec.words.keys() and word in content.stat:
        return str(content.entry(f"stat.{word}").name)
    return word


def _is_percentage(content: Content, owner: Model, key: str) -> bool:
    """Whether a number is a fraction because of another key, such as a modifier's `op`."""
    if isinstance(owner, Modifier) and key in ("value", "most"):
        return (
            owner.op in ("increase", "more")
            or content.stat[owner.stat].shown == "percent"
            or (owner.op == "add" and owner.per in content.stat)
        )
    return (
        isinstance(owner, GainAction | DamageAction)
        and key in ("amount", "damage")
        and (owner.of is not None or getattr(owner, "gain", None) in ("oil", "repairs"))
    )


def format_number(value: float, *, percent: bool) -> str:
    """A number with at most two decimals."""
    digits = f"{round(value * 100 if percent else value, 2) + 0.0:,.2f}".rstrip("0").rstrip(".")
    return f"{digits}%" if percent else digits
