"""Checks raw tables against the schema, and turns pydantic's errors into plain messages."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from data.introspection import FieldSpec, spec_of
from data.loading.diagnostics import MAX_DIAGNOSTICS
from data.loading.nodes import TomlNode
from data.loading.toml_lines import KeyPath
from data.schema.fields import Model, PerLevel
from data.schema.manifest import BASE
from data.suggestions import suggest

M = TypeVar("M", bound=Model)
SchemaMismatch = tuple[KeyPath, TomlNode, str]
"""The path to a value in the merged tables, where it was written, and what is wrong with it."""


def validate(
    model: type[M], node: TomlNode, spec: FieldSpec | None = None
) -> tuple[M | None, list[SchemaMismatch]]:
    try:
        return model.model_validate(node.unwrap(), strict=True), []
    except ValidationError as failure:
        located = _locate_errors(failure.errors(include_url=False), spec or spec_of(model), node)
    # Each costs a search for the nearest name, and no more than these are ever shown.
    shown = islice(located, 2 * MAX_DIAGNOSTICS)
    return None, [(e["loc"], blamed_node(trail), _explain(e, at, trail)) for e, at, trail in shown]


def blamed_node(trail: list[TomlNode]) -> TomlNode:
    """The deepest node on a path that is not the base's, since a modder can mend only that."""
    return next((node for node in reversed(trail) if node.file.pack != BASE), trail[-1])


def follow_path(
    root: TomlNode, spec: FieldSpec, key_path: KeyPath, tagged: bool = False
) -> tuple[FieldSpec, list[TomlNode]]:
    """The spec at the end of a path, and the nodes along as much of it as was written."""
    trail = [root]
    node: TomlNode | None = root
    remaining = iter(key_path)
    for step in remaining:
        if step == "[key]":
            break
        if len(spec.models) > 1 and node:
            spec = spec.union_member(node.unwrap())
            # Pydantic puts the name of a union's member into the path.
            if tagged and (step := next(remaining, "")) == "":
                break
        spec = spec.child(step)
        if node and isinstance(node.value, list) and isinstance(step, int):
            node = node.value[step] if step < len(node.value) else None
        else:
            node = node.table.get(str(step)) if node else None
        trail += [node] if node else []
    return spec, trail


def _locate_errors(
    errors: list[ErrorDetails], spec: FieldSpec, root: TomlNode
) -> Iterator[tuple[ErrorDetails, FieldSpec, list[TomlNode]]]:
    """Each error with its spec and nodes. Errors that merely follow from another are left out."""
    parents = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    misspelt = set()
    for error in sorted(errors, key=lambda error: error["type"] == "missing"):
        *above, last = error["loc"] or ("",)
        found, trail = follow_path(root, spec, error["loc"], tagged=True)
        if error["type"] == "extra_forbidden" or last == "[key]":
            table = tuple(above[:-1] if last == "[key]" else above)
            owner, _ = follow_path(root, spec, table, tagged=True)
            found = owner.key or owner
            misspelt.add((*table, suggest(str(last), found.fields, list_valid=False)))
        elif (
            error["type"] == "missing"
            and (*above, suggest(str(last), [str(last)], list_valid=False)) in misspelt
        ):
            continue
        if error["loc"] not in parents:
            yield error, found, trail


def _explain(error: ErrorDetails, spec: FieldSpec, trail: list[TomlNode]) -> str:
    kind, given = error["type"], error["input"]
    key = str(error["loc"][-1]) if error["loc"] else ""
    blamed = blamed_node(trail)
    subject = "" if blamed is trail[-1] else f"its {'.'.join(map(str, trail[-1].path[2:]))} "
    if kind == "missing":
        return f'{subject}needs "{key}": {spec.describe_allowed()}'
    if kind == "extra_forbidden":
        return f"{subject}is not a known key. {suggest(key, spec.fields)}"
    if kind == "value_error":
        return f"{subject}{error['ctx']['error']}"
    if kind.startswith("union_tag") and isinstance(given, dict):
        return subject + _explain_unknown_member(spec, given)
    if kind == "literal_error" and isinstance(given, str):
        words = [*spec.words, f"{spec.ref.among[0]}.ID"] if spec.ref else spec.words
        return f"{subject}{_format_value(given)} is not known. {suggest(given, words)}"
    mismatch = f"{subject}must be {spec.describe_allowed()}, not {_format_value(given)}"
    return ". ".join(filter(None, (mismatch, _how_to_rewrite(spec, given))))


def _how_to_rewrite(spec: FieldSpec, given: object) -> str | None:
    """Advice for a value that is probably the right one, in the wrong form."""
    is_per_level = PerLevel() in spec.markers
    if tuple in spec.types and not is_per_level:
        return None if isinstance(given, tuple) else "Put it in [ ]"
    if not {int, float} & (spec.item if is_per_level and spec.item else spec).types:
        return "Put it in quotes" if str in spec.types and type(given) in (int, float) else None
    if number := re.fullmatch(r"\s*([-+]?\d{1,9}(?:\.\d+)?)\s*(%?)\s*", str(given)):
        is_percentage = number[2] or (spec.constraint("le") == 1 and 1 < float(number[1]) <= 100)
        if is_percentage and int not in spec.types:
            return f"Write {number[1]}% as {float(number[1]) / 100:g}"
        return "Take the quotes off" if isinstance(given, str) else None
    return None


def _explain_unknown_member(spec: FieldSpec, table: dict[str, object]) -> str:
    if kinds := spec.child("kind").words:
        given = table.get("kind")
        start = (
            'needs a "kind"' if given is None else f"its kind {_format_value(given)} is not known"
        )
        return f"{start}. {suggest(str(given or ''), kinds)}"
    verbs = [next(iter(model.model_fields)) for model in spec.models]
    strays = [key for key in table if key not in spec.fields]
    return f"does not say what to do. {suggest(strays[0] if strays else '', verbs)}"


def _format_value(value: object) -> str:
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, tuple):
        return f"a list of {len(value)}"
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)
    return text if len(text) <= 50 else f"{text[:50]}..."
