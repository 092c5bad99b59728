"""Finds colours that the palette lacks."""

from collections.abc import Collection, Iterator
from typing import Any

from data.content import Content
from data.introspection import FieldSpec, attribute_names
from data.loading.diagnostics import Problem
from data.loading.kinds import KINDS
from data.loading.toml_lines import KeyPath
from data.schema.fields import Model, Swatches


def colour_faults(content: Content, palette: Collection[str]) -> Iterator[Problem]:
    for kind, spec in KINDS.items():
        entries = getattr(content, kind)
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            yield from _unknown_colours(palette, entry, spec.child(name), (kind, name))


def _unknown_colours(
    palette: Collection[str], value: Any, spec: FieldSpec, path: KeyPath
) -> Iterator[Problem]:
    if Swatches not in spec.nested_marker_types:
        return
    if isinstance(value, Model):
        for key, name in attribute_names(type(value)).items():
            if Swatches in (inner := spec.fields[key]).nested_marker_types:
                yield from _unknown_colours(palette, getattr(value, name), inner, (*path, key))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _unknown_colours(palette, item, spec.child(index), (*path, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _unknown_colours(palette, item, spec.child(key), (*path, key))
    elif isinstance(value, str) and Swatches() in spec.markers:
        chars = set("".join(value.split())) - {"."} if "frames" in path[2:] else set(value)
        if unknown := sorted(chars.difference(palette)):
            quoted = ", ".join(f'"{char}"' for char in unknown[:8])
            yield path, f"{quoted} is not in the palette. Use its colours, or add one to [palette]"
