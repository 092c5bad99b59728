"""Writes docs/reference.md from the schema: `python -m tools.packs.reference`."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, get_args

from data.content import Content
from data.descriptions import format_stat_value
from data.introspection import FieldSpec, attribute_names, spec_of
from data.loading import load_content
from data.loading.kinds import KINDS
from data.schema.fields import Model, PerLevel
from data.schema.manifest import Manifest
from data.schema.rules import Rules
from data.schema.stats import Stat
from tools.packs.field_docs import field_docs
from tools.packs.titles import title_of

REFERENCE = Path(__file__).parents[2] / "docs" / "reference.md"

_HEADER = """# Pack reference

Every key that a pack may write. [Modding](modding.md) shows how to use them.
`python -m tools.packs.reference` writes this page from the schema and the base pack's stats.
"""


def reference(content: Content) -> str:
    titles: dict[type[Model], str] = {Manifest: "pack.toml"}
    for kind, spec in KINDS.items():
        for name, entry in (spec.fields or {"ID": spec.child("")}).items():
            titles |= dict.fromkeys(entry.models, f"[{kind}.{name}]")
    parts = dict.fromkeys(
        part for model in titles for part in _nested_models(model) if part not in titles
    )
    lines = [_HEADER, "## Entries\n"]
    lines += [_section(model, title) for model, title in titles.items()]
    plain_rules = [key for key, spec in KINDS["rules"].fields.items() if not spec.models]
    lines += [_section(Rules, "[rules]", plain_rules)]
    lines += ['### [palette]\n\nOne character to a colour, as in `A = "#aaddff"`.\n']
    lines += ["## Parts of entries\n", *(_section(model, title_of(model)) for model in parts)]
    return "\n".join([*lines, _stats_section(content)])


def _nested_models(model: type[Model]) -> Iterator[type[Model]]:
    for spec in spec_of(model).fields.values():
        while spec.item:
            spec = spec.item
        for part in spec.models:
            yield part
            yield from _nested_models(part)


def _section(model: type[Model], title: str, keys: Collection[str] = ()) -> str:
    """A table of the model's fields: all of them, unless `keys` are given."""
    rows = ["| key | value | default | meaning |", "|---|---|---|---|"]
    for key, name in attribute_names(model).items():
        if keys and key not in keys:
            continue
        field, spec = model.model_fields[name], spec_of(model).fields[key]
        default = "required" if field.is_required() else _describe_default(field.default, spec)
        rows.append(
            _table_row(f"`{key}`", _describe_value(spec), default, field_docs(model).get(name, ""))
        )
    summary = " ".join((model.__doc__ or "").split())
    return "\n\n".join(filter(None, [f"### {title}", summary, "\n".join(rows)])) + "\n"


def _describe_value(spec: FieldSpec) -> str:
    if spec.models:
        return " or ".join(f"[{title_of(m)}](#{title_of(m).lower()})" for m in spec.models)
    if spec.key and spec.item:
        return f"a table of {_describe_value(spec.key)} → {_describe_value(spec.item)}"
    if spec.item and PerLevel() in spec.markers:
        return f"{spec.item.describe_allowed()}, or one for each level"
    if spec.item and (spec.item.models or spec.item.words):
        least, most = spec.constraint("min_length", 0), spec.constraint("max_length")
        size = f" ({least} to {most})" if least and most else f" (at most {most})" * bool(most)
        return f"a list{size}, each {_describe_value(spec.item)}"
    if not spec.words:
        return spec.describe_allowed()
    stats = get_args(Stat) if spec.words.keys() >= set(get_args(Stat)) else ()
    words = [f"`{word}`" for word in spec.words if word not in stats]
    words += [f"`{spec.ref.among[0]}.ID`"] if spec.ref else []
    return ", ".join(["a [stat](#stats)"] * bool(stats) + words)


def _describe_default(value: Any, spec: FieldSpec) -> str:
    if value in (None, (), {}, "") or isinstance(value, Model):
        return ""
    return f"`{json.dumps(value[0] if PerLevel() in spec.markers else value)}`"


def _stats_section(content: Content) -> str:
    rows = ["## Stats\n", "| stat | base | least | most | meaning |", "|---|---|---|---|---|"]
    for stat in get_args(Stat):
        rule = content.stat[stat]
        ends = [format_stat_value(content, stat, value) for value in (rule.base, rule.least)]
        most = (
            format_stat_value(content, stat, rule.most) if "most" in rule.model_fields_set else ""
        )
        rows.append(_table_row(f"`{stat}`", *ends, most, rule.description))
    return "\n".join(rows) + "\n"


def _table_row(*cells: str) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    REFERENCE.write_text(reference(load_content()), "utf-8", newline="\n")
