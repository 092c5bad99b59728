"""Fills the `{path}` placeholders of a description from the entry's own numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from data.content import Content
from data.forms import Form, attributes, form_of, nearest
from data.schema.effects import ApplyAction, DamageAction, GainAction, Modifier
from data.schema.fields import Entry, Model, Percent, PerLevel, at
from data.schema.stats import Stat

PLACEHOLDER = re.compile(r"\{\s*([\w.]+)\s*\}", re.ASCII)


@dataclass(frozen=True)
class Span:
    text: str
    highlight: bool


class BadPlaceholder(ValueError):
    """A path that leads to no number or name."""


def describe(content: Content, entry: Entry, level: int = 1) -> list[Span]:
    """An entry's description at a level or stack count, with what was filled in highlighted."""
    return [
        Span(fill(content, entry, piece, max(level, 1)), True) if index % 2 else Span(piece, False)
        for index, piece in enumerate(PLACEHOLDER.split(entry.description))
        if piece
    ]


def show_stat(content: Content, stat: Stat, value: float) -> str:
    """A stat's value as the pause screen shows it. A switch is `on` or `off`."""
    shown = content.stat[stat].shown
    if shown == "switch":
        return "on" if value > 0 else "off"
    return written(value, percent=shown == "percent")


def fill(content: Content, entry: Model, path: str, level: int = 1) -> str:
    """The text that one placeholder stands for."""
    steps = path.split(".")
    value: Any = entry
    owner, key, form = entry, "", Form()
    percent = False
    for depth, step in enumerate(steps):
        if form.ref and isinstance(value, str):
            value = content.entry(f"{form.ref.kind}.{value}" if form.ref.kind else value)
        options = _options(value)
        if step not in options:
            start = "".join(f"{done}." for done in steps[:depth])
            inner = [f"{option}.{step}" for option in _holders(content, value, step)]
            hint = nearest(start + step, (start + option for option in options))
            hint = f'Did you mean "{start}{inner[0]}"?' if inner else hint
            raise BadPlaceholder(f'{{{path}}} has no "{step}". {hint}')
        if isinstance(value, Model):
            owner, key, form, percent = value, step, form_of(type(value)), False
        value, form = options[step], form.child(step)
        percent = percent or Percent() in form.marks

    if isinstance(owner, ApplyAction) and key == "seconds" and value is None:
        value = (content.status[owner.apply].seconds,)
    if isinstance(value, str):
        return _named(content, value, form)
    if PerLevel() in form.marks and value is not None:
        own = isinstance(owner, Modifier) and len(steps) == 3 and steps[0] == "modifiers"
        stacks = own and len(value) == 1 and getattr(owner, "op", "") != "override"
        value = at(value, level) * (level if stacks else 1)
    if isinstance(value, bool) or not isinstance(value, int | float):
        inner = [f"{path}.{option}" for option in _options(value)]
        advice = nearest(path, inner) if inner else "Give that field a number."
        raise BadPlaceholder(f"{{{path}}} is not a number or a name. {advice}")
    return written(abs(value), percent=percent or _is_share(content, owner, key))


def _options(value: Any) -> dict[str, Any]:
    if isinstance(value, Model):
        return {key: getattr(value, name) for key, name in attributes(type(value)).items()}
    if isinstance(value, tuple):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}


def _holders(content: Content, value: Any, key: str) -> Iterator[str]:
    """The fields that lead to this key in one more step, as a tower's `skill` does to `damage`."""
    form = form_of(type(value)) if isinstance(value, Model) else Form()
    for name, inner in _options(value).items():
        ref = form.child(name).ref
        named = getattr(content, ref.kind).get(inner) if ref and ref.kind else None
        if key in _options(named or inner):
            yield name


def _named(content: Content, word: str, form: Form) -> str:
    if form.ref:
        entry = content.entry(f"{form.ref.kind}.{word}" if form.ref.kind else word)
        return str(getattr(entry, "name", word))
    if content.stat.keys() <= form.words.keys() and word in content.stat:
        return str(content.entry(f"stat.{word}").name)
    return word


def _is_share(content: Content, owner: Model, key: str) -> bool:
    """Some fields are fractions only because of what stands beside them."""
    if isinstance(owner, Modifier) and key in ("value", "most"):
        return (
            owner.op in ("increase", "more")
            or content.stat[owner.stat].shown == "percent"
            or (owner.op == "add" and owner.per in content.stat)
        )
    return (
        isinstance(owner, GainAction | DamageAction)
        and key in ("amount", "damage")
        and owner.of is not None
    )


def written(value: float, *, percent: bool) -> str:
    """A number with at most two decimals."""
    digits = f"{round(value * 100 if percent else value, 2) + 0.0:,.2f}".rstrip("0").rstrip(".")
    return f"{digits}%" if percent else digits
