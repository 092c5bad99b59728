"""Lays one raw table over another. `extends`, patches and shared tables all go through here."""

from collections.abc import Iterator, Sequence
from typing import Any

from data.forms import Form, nearest
from data.loading.faults import Node, Report, Steps

OPERATIONS = ("scale", "append", "drop")


def merged(old: Node | None, new: Node, form: Form, report: Report) -> Node:
    """Tables merge, and anything else is replaced. So is a shape by one of another kind."""
    if not isinstance(new.value, dict) or not form.is_table:
        return new
    table = dict(old.table) if old else {}
    if len(form.models) > 1:
        kinds = [side["kind"].value for side in (table, new.table) if "kind" in side]
        table = table if kinds[:1] == kinds[-1:] else {}
        form = form.narrowed({key: node.value for key, node in (table | new.table).items()})
    for key, node in new.table.items():
        inner = form.child(key)
        if not _is_operation(node, inner):
            table[key] = merged(table.get(key), node, inner, report)
        elif result := _operated(table.get(key) or _default(node, inner), node, inner, report):
            table[key] = result
    return new.holding(form.ordered(table))


def warn_of_clashes(layers: Sequence[Node], form: Form, report: Report) -> None:
    """Lists that are only added to or dropped from do not clash, nor does saying the same."""
    if len(layers) < 2:
        return
    written: dict[Steps, Node] = {}
    for layer in layers:
        for steps, node, operates in _leaves(layer, form, ()):
            earlier = written.get(steps)
            written[steps] = node
            if earlier is None or (operates and "scale" not in node.table):
                continue
            both = f'"{earlier.file.pack}" also sets this, at {earlier.where}'
            if operates:
                report.warn(node, f'{both}. "{node.file.pack}" comes later and scales the result')
            elif earlier.plain() != node.plain():
                report.warn(node, f'{both}. "{node.file.pack}" comes later and wins')


def _leaves(node: Node, form: Form, steps: Steps) -> Iterator[tuple[Steps, Node, bool]]:
    if form.is_table and isinstance(node.value, dict):
        for key, inner in node.table.items():
            yield from _leaves(inner, form.child(key), (*steps, key))
    else:
        yield steps, node, _is_operation(node, form)


def _is_operation(node: Node, form: Form) -> bool:
    return bool(node.table) and bool(form.types) and not form.is_table


def _default(node: Node, form: Form) -> Node:
    listed = isinstance(form.default, tuple)
    return node.holding([node.holding(item) for item in form.default] if listed else form.default)


def _operated(old: Node, operations: Node, form: Form, report: Report) -> Node | None:
    for name, operand in sorted(operations.table.items(), key=lambda pair: pair[0] == "append"):
        if name not in OPERATIONS:
            report.fail(operand, f"is not a way to change a value. {nearest(name, OPERATIONS)}")
            return None
        try:
            if name == "scale":
                old = _scaled(old, operand, form)
            else:
                old = operations.holding(_listed(old, name, operand, form, report))
        except ValueError as error:
            report.fail(operand, str(error))
            return None
    return old


def _scaled(old: Node, factor: Node, form: Form) -> Node:
    if not _is_number(factor.value):
        raise ValueError("must be a number to multiply by, such as 1.2")
    if isinstance(old.value, list):
        return factor.holding([_scaled(item, factor, form) for item in old.value])
    if not _is_number(old.value):
        raise ValueError("there is no number here to scale. Give the value itself")
    whole = float not in (form.item or form).types
    return factor.holding(round(old.value * factor.value, None if whole else 9))


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e12


def _listed(old: Node, name: str, operand: Node, form: Form, report: Report) -> list[Node]:
    if tuple not in form.types:
        raise ValueError("this field is not a list. Give the value itself")
    items, given = _items(old), _items(operand)
    if name == "append":
        return items + given
    held = [item.plain() for item in items]
    for node in given:
        if node.plain() not in held:
            hint = nearest(str(node.value), map(str, held), listing=False)
            report.warn(node, f"is not in the list, so nothing is dropped. {hint}".strip())
    dropped = [node.plain() for node in given]
    return [item for item, plain in zip(items, held, strict=True) if plain not in dropped]


def _items(node: Node) -> list[Node]:
    if node.value is None:
        return []
    return node.value if isinstance(node.value, list) else [node]
