"""Checks raw tables against the schema, and says in a modder's words what does not fit."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from data.forms import Form, form_of, nearest
from data.loading.faults import MOST_FAULTS, Node, Steps
from data.schema.fields import Model
from data.schema.manifest import BASE

M = TypeVar("M", bound=Model)
Misfit = tuple[Steps, Node, str]
"""The path to a value in the merged tables, where it was written, and what is wrong with it."""


def validated(
    model: type[M], node: Node, form: Form | None = None
) -> tuple[M | None, list[Misfit]]:
    try:
        return model.model_validate(node.plain(), strict=True), []
    except ValidationError as failure:
        placed = _placed(failure.errors(include_url=False), form or form_of(model), node)
    # Each costs a search for the nearest name, and no more than these are ever shown.
    shown = islice(placed, 2 * MOST_FAULTS)
    return None, [(e["loc"], author(trail), _explained(e, at, trail)) for e, at, trail in shown]


def author(trail: list[Node]) -> Node:
    """The deepest node that a modder wrote: what clashes in the base is theirs to mend."""
    return next((node for node in reversed(trail) if node.file.pack != BASE), trail[-1])


def follow(root: Node, form: Form, steps: Steps, tagged: bool = False) -> tuple[Form, list[Node]]:
    """The form at the end of a path, and the nodes along as much of it as was written."""
    trail = [root]
    node: Node | None = root
    remaining = iter(steps)
    for step in remaining:
        if step == "[key]":
            break
        if len(form.models) > 1 and node:
            form = form.narrowed(node.plain())
            # Pydantic puts the name of a union's member into the path.
            if tagged and (step := next(remaining, "")) == "":
                break
        form = form.child(step)
        if node and isinstance(node.value, list) and isinstance(step, int):
            node = node.value[step] if step < len(node.value) else None
        else:
            node = node.table.get(str(step)) if node else None
        trail += [node] if node else []
    return form, trail


def _placed(
    errors: list[ErrorDetails], form: Form, root: Node
) -> Iterator[tuple[ErrorDetails, Form, list[Node]]]:
    """Leaves out the errors that merely follow from another."""
    parents = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    meant = set()
    for error in sorted(errors, key=lambda error: error["type"] == "missing"):
        *above, last = error["loc"] or ("",)
        found, trail = follow(root, form, error["loc"], tagged=True)
        if error["type"] == "extra_forbidden" or last == "[key]":
            table = tuple(above[:-1] if last == "[key]" else above)
            owner, _ = follow(root, form, table, tagged=True)
            found = owner.key or owner
            meant.add((*table, nearest(str(last), found.fields, listing=False)))
        elif (
            error["type"] == "missing"
            and (*above, nearest(str(last), [str(last)], listing=False)) in meant
        ):
            continue
        if error["loc"] not in parents:
            yield error, found, trail


def _explained(error: ErrorDetails, form: Form, trail: list[Node]) -> str:
    kind, given = error["type"], error["input"]
    key = str(error["loc"][-1]) if error["loc"] else ""
    blamed = author(trail)
    subject = "" if blamed is trail[-1] else f"its {'.'.join(map(str, trail[-1].path[2:]))} "
    if kind == "missing":
        return f'{subject}needs "{key}": {form.allowed()}'
    if kind == "extra_forbidden":
        return f"{subject}is not a known key. {nearest(key, form.fields)}"
    if kind == "value_error":
        return f"{subject}{error['ctx']['error']}"
    if kind.startswith("union_tag") and isinstance(given, dict):
        return subject + _no_member(form, given)
    if kind == "literal_error" and isinstance(given, str):
        return f"{subject}{_shown(given)} is not known. {nearest(given, form.words)}"
    return f"{subject}must be {form.allowed()}, not {_shown(given)}"


def _no_member(form: Form, table: dict[str, object]) -> str:
    if kinds := form.child("kind").words:
        given = table.get("kind")
        start = 'needs a "kind"' if given is None else f"its kind {_shown(given)} is not known"
        return f"{start}. {nearest(str(given or ''), kinds)}"
    verbs = [next(iter(model.model_fields)) for model in form.models]
    strays = [key for key in table if key not in form.fields]
    return f"does not say what to do. {nearest(strays[0] if strays else '', verbs)}"


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, tuple):
        return f"a list of {len(value)}"
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)
    return text if len(text) <= 50 else f"{text[:50]}..."
