"""Leaves out the parts of a pack that need an absent optional pack, or whose `only_if` is false.

A part is an entry, a patch, a removal or an entry's translation. It goes whole, and takes with it
every part that names it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from data.introspection import FieldSpec
from data.loading.diagnostics import DiagnosticLog
from data.loading.kinds import KINDS, NAMED_KINDS
from data.loading.nodes import TomlNode
from data.loading.packs import Pack
from data.loading.tables.layering import EntryKey
from data.loading.tables.references import full_id
from data.schema.fields import Ref

ONLY_IF = "only_if"
_DEEPEST_PART = 4
"""The length of the path `translation.LANGUAGE.KIND.ID`."""


class LeftOut(NamedTuple):
    node: TomlNode
    reason: str


class _Part(NamedTuple):
    node: TomlNode
    kind: str
    name: str
    defines: bool
    """It defines the entry `name`. Any other part needs that entry."""


def leave_out(
    pack: Pack, absent: Collection[str], log: DiagnosticLog
) -> tuple[Pack, dict[EntryKey, LeftOut]]:
    """The pack without those parts, and the entries among them."""
    parts = [part for document in pack.documents for part in _parts(document)]
    switched = [part for part in parts if ONLY_IF in part.node.table]
    if not (absent or switched):
        return pack, {}
    going = [(part, f"its {ONLY_IF} is false") for part in switched if not _is_on(part, log)]
    users: dict[EntryKey, list[_Part]] = defaultdict(list)
    for part in parts:
        for kind, written in _needs(part):
            owner, _, name = written.strip().lower().rpartition(":")
            if owner in absent:
                going.append((part, f'it needs the pack "{owner}"'))
            elif owner in ("", pack.id):
                users[kind, name].append(part)

    dropped = {part.node.table[ONLY_IF] for part in switched}
    left_out = {}
    while going:
        part, reason = going.pop()
        if part.node not in dropped and part.defines:
            left_out[part.kind, full_id(pack.id, part.name)] = LeftOut(part.node, reason)
            follows = f"it needs {part.kind}.{part.name}, which is left out"
            going += [(user, follows) for user in users[part.kind, part.name.lower()]]
        dropped.add(part.node)
    documents = tuple(_without(document, dropped) for document in pack.documents)
    return replace(pack, documents=documents), left_out


def _is_on(part: _Part, log: DiagnosticLog) -> bool:
    switch = part.node.table[ONLY_IF]
    if not isinstance(switch.value, bool) and not log.has_failed(switch):
        log.fail(switch, 'must be true, false or a switch, as in { setting = "ID" }')
    return switch.value is not False


def _parts(document: TomlNode) -> Iterator[_Part]:
    empty = document.with_value({})
    for kind, name, node in _entries(document):
        if kind == "translation":
            yield from (_Part(text, of, entry, False) for of, entry, text in _entries(node))
        else:
            yield _Part(node, kind, name, True)
    for kind, name, node in _entries(document.table.get("patch", empty)):
        yield _Part(node, kind, name, False)
    for kind, listed in document.table.get("remove", empty).table.items():
        for node in listed.value if isinstance(listed.value, list) else [listed]:
            if kind in KINDS and isinstance(node.value, str):
                yield _Part(node, kind, node.value, False)


def _entries(tables: TomlNode) -> Iterator[tuple[str, str, TomlNode]]:
    for kind, table in tables.table.items():
        if kind in KINDS:
            yield from ((kind, name, node) for name, node in table.table.items())


def _needs(part: _Part) -> Iterator[EntryKey]:
    """The entries that a part names, each as a kind and the id as it is written."""
    if not part.defines:
        yield part.kind, part.name
    if (parent := part.node.table.get("extends")) and isinstance(parent.value, str):
        yield part.kind, parent.value
    yield from _references(part.node, KINDS[part.kind].child(part.name))


def _references(node: TomlNode, spec: FieldSpec) -> Iterator[EntryKey]:
    if Ref not in spec.nested_marker_types:
        return
    if isinstance(node.value, str) and spec.ref:
        kind, dot, name = node.value.strip().partition(".")
        if spec.ref.kind:
            yield spec.ref.kind, node.value
        elif dot:
            yield kind.lower(), name
        elif not spec.words:
            yield from ((kind, node.value) for kind in spec.ref.among or NAMED_KINDS)
    for item in node.value if isinstance(node.value, list) else ():
        yield from _references(item, spec.item or spec)
    for key, item in node.table.items():
        if spec.key:
            yield from _references(item.with_value(key), spec.key)
        # A table where the schema has none is an operation such as `append`.
        yield from _references(item, spec.child(key) if spec.is_table else spec)


def _without(node: TomlNode, dropped: Collection[TomlNode]) -> TomlNode:
    if len(node.path) >= _DEEPEST_PART:
        return node
    if isinstance(node.value, list):
        return node.with_value([item for item in node.value if item not in dropped])
    kept = {key: _without(item, dropped) for key, item in node.table.items() if item not in dropped}
    return node.with_value(kept) if node.table else node
