"""Writes docs/reference.md from the schema: `python -m tools.packs.reference`."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, get_args

from data.content import Content
from data.describing import show_stat
from data.forms import Form, attributes, form_of
from data.loading import load_content
from data.loading.tables.naming import KINDS
from data.schema.fields import Model, PerLevel
from data.schema.manifest import Manifest
from data.schema.rules import Rules
from data.schema.stats import Stat
from tools.packs.meanings import meanings
from tools.packs.titles import title_of

REFERENCE = Path(__file__).parents[2] / "docs" / "reference.md"

_HEAD = """# Pack reference

Every key that a pack may write. [Modding](modding.md) shows how to use them.
`python -m tools.packs.reference` writes this page from the schema and the base pack's stats.
"""


def reference(content: Content) -> str:
    headed: dict[type[Model], str] = {Manifest: "pack.toml"}
    for kind, form in KINDS.items():
        for name, entry in (form.fields or {"ID": form.child("")}).items():
            headed |= dict.fromkeys(entry.models, f"[{kind}.{name}]")
    parts = dict.fromkeys(part for model in headed for part in _parts(model) if part not in headed)
    lines = [_HEAD, "## Entries\n"]
    lines += [_section(model, title) for model, title in headed.items()]
    plain_rules = [key for key, form in KINDS["rules"].fields.items() if not form.models]
    lines += [_section(Rules, "[rules]", plain_rules)]
    lines += ['### [palette]\n\nOne character to a colour, as in `A = "#aaddff"`.\n']
    lines += ["## Parts of entries\n", *(_section(model, title_of(model)) for model in parts)]
    return "\n".join([*lines, _stats(content)])


def _parts(model: type[Model]) -> Iterator[type[Model]]:
    for form in form_of(model).fields.values():
        while form.item:
            form = form.item
        for part in form.models:
            yield part
            yield from _parts(part)


def _section(model: type[Model], title: str, keys: Collection[str] = ()) -> str:
    """A table of the model's fields: all of them, unless `keys` are given."""
    rows = ["| key | value | default | meaning |", "|---|---|---|---|"]
    for key, name in attributes(model).items():
        if keys and key not in keys:
            continue
        field, form = model.model_fields[name], form_of(model).fields[key]
        default = "required" if field.is_required() else _default(field.default, form)
        rows.append(_row(f"`{key}`", _value(form), default, meanings(model).get(name, "")))
    about = " ".join((model.__doc__ or "").split())
    return "\n\n".join(filter(None, [f"### {title}", about, "\n".join(rows)])) + "\n"


def _value(form: Form) -> str:
    if form.models:
        return " or ".join(f"[{title_of(m)}](#{title_of(m).lower()})" for m in form.models)
    if form.key and form.item:
        return f"a table of {_value(form.key)} → {_value(form.item)}"
    if form.item and PerLevel() in form.marks:
        return f"{form.item.allowed()}, or one for each level"
    if form.item and (form.item.models or form.item.words):
        least, most = form.bound("min_length", 0), form.bound("max_length")
        size = f" ({least} to {most})" if least and most else f" (at most {most})" * bool(most)
        return f"a list{size}, each {_value(form.item)}"
    if not form.words:
        return form.allowed()
    stats = get_args(Stat) if form.words.keys() >= set(get_args(Stat)) else ()
    words = [f"`{word}`" for word in form.words if word not in stats]
    return ", ".join(["a [stat](#stats)"] * bool(stats) + words)


def _default(value: Any, form: Form) -> str:
    if value in (None, (), {}, "") or isinstance(value, Model):
        return ""
    return f"`{json.dumps(value[0] if PerLevel() in form.marks else value)}`"


def _stats(content: Content) -> str:
    rows = ["## Stats\n", "| stat | base | least | most | meaning |", "|---|---|---|---|---|"]
    for stat in get_args(Stat):
        rule = content.stat[stat]
        ends = [show_stat(content, stat, value) for value in (rule.base, rule.least)]
        most = show_stat(content, stat, rule.most) if "most" in rule.model_fields_set else ""
        rows.append(_row(f"`{stat}`", *ends, most, rule.description))
    return "\n".join(rows) + "\n"


def _row(*cells: str) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    REFERENCE.write_text(reference(load_content()), "utf-8", newline="\n")
