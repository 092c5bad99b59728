"""Lays packs over each other: what each defines, extends, patches and removes, for any kind."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from data.forms import Form, nearest
from data.loading.faults import Node, Report
from data.loading.packs import Pack
from data.loading.tables.merging import merged, warn_of_clashes
from data.loading.tables.naming import ID, KINDS, Names, fixed_ids, full_id, is_shared
from data.loading.tables.stale_text import warn_of_stale_description
from data.schema.manifest import BASE

NEVER_INHERITED = ("spawn", "unlock", "evolves")
INHERITS_ORDER = ("tower", "difficulty")
"""Replays name a tower by its place in the order, and goals measure a difficulty by its own."""
LONGEST_LINEAGE = 32
MOST_OF_A_KIND = 5000

Key = tuple[str, str]


class Layers:
    """Every pack's say about every entry, by kind and full id."""

    def __init__(self, packs: Sequence[Pack], report: Report) -> None:
        self.report = report
        self.defined: dict[Key, Node] = {}
        self.parents: dict[Key, Key | None] = {}
        self.patches: dict[Key, list[Node]] = defaultdict(list)
        self.removed: dict[Key, Node] = {}
        self._resolved: dict[Key, Node | None] = {}
        self._ids: dict[str, set[str]] = {kind: set() for kind in KINDS}

        loaded = {pack.id: pack for pack in packs}
        owned = [(pack, list(self._declare(pack))) for pack in packs]
        for pack, entries in owned:
            names = Names(pack, self._ids, loaded, report)
            for key, node in entries:
                self._define(key, node, names)
            for document in pack.documents:
                self._read_changes(document, names)
        self._check_removals()

    def entries(self) -> dict[Key, Node]:
        """Every entry after `extends` and patches, in order. Removed ones are still there."""
        return {key: node for key in sorted(self.defined) if (node := self._resolve(key))}

    def authors(self, key: Key) -> tuple[str, ...]:
        """The pack that defined an entry, then those that changed it."""
        nodes = [self.defined[key], *self.patches.get(key, ())]
        return tuple(dict.fromkeys(node.file.pack for node in nodes))

    def _declare(self, pack: Pack) -> Iterator[tuple[Key, Node]]:
        first: dict[Key, Node] = {}
        for document in pack.documents:
            for kind, name, node in self._tables(document, ("patch", "remove")):
                key = (kind, name if is_shared(kind) else full_id(pack.id, name))
                if trouble := self._refusal(kind, name, pack.id):
                    self.report.fail(node, trouble)
                elif first.setdefault(key, node) is not node and not is_shared(kind):
                    self.report.fail(node, f"is also defined at {first[key].where}. Keep one")
                else:
                    self._ids[kind].add(key[1])
                    yield key, node

    def _refusal(self, kind: str, name: str, pack: str) -> str | None:
        if len(self._ids[kind]) >= MOST_OF_A_KIND:
            return f"is past the limit of {MOST_OF_A_KIND} entries of one kind"
        if (fixed := fixed_ids(kind)) and name not in fixed:
            return f'the game has no {kind} "{name}", and packs add none. {nearest(name, fixed)}'
        if fixed and pack != BASE:
            table = f"{kind}.{name}" if KINDS[kind].child(name).models else kind
            return f"is the base's. Change it with [patch.{table}]"
        if not is_shared(kind) and not ID.fullmatch(name):
            return 'an id is up to 60 letters, digits, "_" and "-"'
        return None

    def _tables(self, document: Node, also: tuple[str, ...]) -> Iterator[tuple[str, str, Node]]:
        for kind, table in self._kinds(document, also):
            if not isinstance(table.value, dict):
                self.report.fail(table, f"must be tables, each headed [{kind}.ID]")
            for name, node in table.table.items():
                if KINDS[kind].child(name).is_table and not isinstance(node.value, dict):
                    self.report.fail(node, f"belongs under a heading with an id: [{kind}.ID]")
                else:
                    yield kind, name, node

    def _kinds(self, document: Node, also: tuple[str, ...]) -> Iterator[tuple[str, Node]]:
        if not isinstance(document.value, dict):
            self.report.fail(document, "must be a table with a key for each kind")
        for kind, table in document.table.items():
            if kind in KINDS:
                yield kind, table
            elif kind not in also:
                self.report.fail(table, f"is not a kind of entry. {nearest(kind, [*KINDS, *also])}")

    def _define(self, key: Key, node: Node, names: Names) -> None:
        kind, name = key
        if not is_shared(kind) and (parent := node.table.get("extends")):
            node = node.holding({k: v for k, v in node.table.items() if k != "extends"})
            self.parents[key] = self._named(parent, kind, names, unlike=name)
        node = names.entry(node, KINDS[kind].child(name))
        if self.defined.setdefault(key, node) is not node:
            self.patches[key].append(node)

    def _named(self, node: Node, kind: str, names: Names, unlike: str = "") -> Key | None:
        if not isinstance(node.value, str):
            self.report.fail(node, f"must be the id of one {kind}, in quotes")
            return None
        found = names.find(node, kind, node.value, unlike)
        return (kind, found) if found else None

    def _read_changes(self, document: Node, names: Names) -> None:
        nothing = document.holding({})
        for kind, name, node in self._tables(document.table.get("patch", nothing), ()):
            if "extends" in node.table:
                self.report.fail(node.table["extends"], "cannot be patched. Patch the fields")
            elif key := self._named(node.holding(name), kind, names):
                self.patches[key].append(names.meant(node, KINDS[kind].child(key[1])))
        for kind, listed in self._kinds(document.table.get("remove", nothing), ()):
            if fixed_ids(kind) or is_shared(kind):
                self.report.fail(listed, "cannot be removed, only patched")
                continue
            for node in listed.value if isinstance(listed.value, list) else [listed]:
                if key := self._named(node, kind, names):
                    self.removed.setdefault(key, node)

    def _check_removals(self) -> None:
        users = [(key, node) for key, nodes in self.patches.items() for node in nodes]
        users += [(parent, self.defined[key]) for key, parent in self.parents.items() if parent]
        for key, node in users:
            removal = self.removed.get(key)
            if removal and node.file.pack not in (BASE, removal.file.pack):
                self.report.fail(node, removed_message(key, node, removal))

    def _resolve(self, key: Key) -> Node | None:
        if key in self._resolved:
            return self._resolved[key]
        node, form = self.defined[key], KINDS[key[0]].child(key[1])
        result = self._inherited(key, form) if key in self.parents else node
        patches = self.patches.get(key, [])
        warn_of_clashes([node, *patches] if is_shared(key[0]) else patches, form, self.report)
        parent = self.parents.get(key)
        versions = [self._resolved.get(parent) if parent else None, result]
        for patch in patches:
            result = result and merged(result, patch, form, self.report)
            versions.append(result)
        if result:
            warn_of_stale_description([one for one in versions if one], form, self.report)
        self._resolved[key] = result
        return result

    def _inherited(self, key: Key, form: Form) -> Node | None:
        node = self.defined[key]
        line = Node(None, node.file, (*node.path, "extends"))
        lineage = [key]
        while parent := self.parents.get(lineage[-1]):
            if parent in lineage:
                if parent == key:
                    circle = " -> ".join(name for _, name in (*lineage, key))
                    self.report.fail(line, f"entries extend each other in a circle: {circle}")
                return None
            if len(lineage) > LONGEST_LINEAGE:
                self.report.fail(line, f"is past the limit of {LONGEST_LINEAGE} extends in a row")
                return None
            lineage.append(parent)
        if len(lineage) == 1 or not (start := self._resolve(lineage[1])):
            return None
        kept = {name: item for name, item in start.table.items() if name not in NEVER_INHERITED}
        if key[0] not in INHERITS_ORDER and "order" not in node.table:
            kept.pop("order", None)
        return merged(start.holding(kept), node, form, self.report)


def removed_message(key: Key, user: Node, removal: Node) -> str:
    return (
        f'"{user.file.pack}" needs {".".join(key)}, which "{removal.file.pack}" removes at'
        f" {removal.where}. Change one of them"
    )
