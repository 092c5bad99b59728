"""Merges one raw table into another. `extends`, patches and shared tables all go through here."""

from collections.abc import Iterator, Sequence
from typing import Any

from data.introspection import FieldSpec
from data.loading.diagnostics import DiagnosticLog
from data.loading.nodes import TomlNode
from data.loading.toml_lines import KeyPath
from data.suggestions import suggest

OPERATIONS = ("scale", "append", "drop")


def merge(old: TomlNode | None, new: TomlNode, spec: FieldSpec, log: DiagnosticLog) -> TomlNode:
    """Tables merge, and anything else is replaced. So is a shape by one of another kind."""
    if not isinstance(new.value, dict) or not spec.is_table:
        return new
    table = dict(old.table) if old else {}
    if len(spec.models) > 1:
        kinds = [side["kind"].value for side in (table, new.table) if "kind" in side]
        table = table if kinds[:1] == kinds[-1:] else {}
        spec = spec.union_member({key: node.value for key, node in (table | new.table).items()})
    for key, node in new.table.items():
        inner = spec.child(key)
        if not _is_operation(node, inner):
            table[key] = merge(table.get(key), node, inner, log)
        elif result := _apply_operations(
            table.get(key) or _default_node(node, inner), node, inner, log
        ):
            table[key] = result
    return new.with_value(spec.sorted_if_keyed_by_id(table))


def warn_of_clashes(layers: Sequence[TomlNode], spec: FieldSpec, log: DiagnosticLog) -> None:
    """Warns when two layers set one field differently. `append` and `drop` never clash."""
    if len(layers) < 2:
        return
    written: dict[KeyPath, TomlNode] = {}
    for layer in layers:
        for key_path, node, operates in _leaf_values(layer, spec, ()):
            earlier = written.get(key_path)
            written[key_path] = node
            if earlier is None or (operates and "scale" not in node.table):
                continue
            both = f'"{earlier.file.pack}" also sets this, at {earlier.location}'
            if operates:
                log.warn(node, f'{both}. "{node.file.pack}" comes later and scales the result')
            elif earlier.unwrap() != node.unwrap():
                log.warn(node, f'{both}. "{node.file.pack}" comes later and wins')


def _leaf_values(
    node: TomlNode, spec: FieldSpec, key_path: KeyPath
) -> Iterator[tuple[KeyPath, TomlNode, bool]]:
    if spec.is_table and isinstance(node.value, dict):
        for key, inner in node.table.items():
            yield from _leaf_values(inner, spec.child(key), (*key_path, key))
    else:
        yield key_path, node, _is_operation(node, spec)


def _is_operation(node: TomlNode, spec: FieldSpec) -> bool:
    return bool(node.table) and bool(spec.types) and not spec.is_table


def _default_node(node: TomlNode, spec: FieldSpec) -> TomlNode:
    listed = isinstance(spec.default, tuple)
    return node.with_value(
        [node.with_value(item) for item in spec.default] if listed else spec.default
    )


def _apply_operations(
    old: TomlNode, operations: TomlNode, spec: FieldSpec, log: DiagnosticLog
) -> TomlNode | None:
    for name, operand in sorted(operations.table.items(), key=lambda pair: pair[0] == "append"):
        if name not in OPERATIONS:
            log.fail(operand, f"is not a way to change a value. {suggest(name, OPERATIONS)}")
            return None
        try:
            if name == "scale":
                old = _scale(old, operand, spec)
            else:
                old = operations.with_value(_append_or_drop(old, name, operand, spec, log))
        except ValueError as error:
            log.fail(operand, str(error))
            return None
    return old


def _scale(old: TomlNode, factor: TomlNode, spec: FieldSpec) -> TomlNode:
    if not _is_number(factor.value):
        raise ValueError("must be a number to multiply by, such as 1.2")
    if isinstance(old.value, list):
        return factor.with_value([_scale(item, factor, spec) for item in old.value])
    if not _is_number(old.value):
        raise ValueError("there is no number here to scale. Give the value itself")
    whole = float not in (spec.item or spec).types
    return factor.with_value(round(old.value * factor.value, None if whole else 9))


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e12


def _append_or_drop(
    old: TomlNode, name: str, operand: TomlNode, spec: FieldSpec, log: DiagnosticLog
) -> list[TomlNode]:
    if tuple not in spec.types:
        raise ValueError("this field is not a list. Give the value itself")
    items, given = _as_list(old), _as_list(operand)
    if name == "append":
        return items + given
    current = [item.unwrap() for item in items]
    for node in given:
        if node.unwrap() not in current:
            hint = suggest(str(node.value), map(str, current), list_valid=False)
            log.warn(node, f"is not in the list, so nothing is dropped. {hint}".strip())
    dropped = [node.unwrap() for node in given]
    return [item for item, plain in zip(items, current, strict=True) if plain not in dropped]


def _as_list(node: TomlNode) -> list[TomlNode]:
    if node.value is None:
        return []
    return node.value if isinstance(node.value, list) else [node]
