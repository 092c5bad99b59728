"""Combines what every pack defines, extends, patches and removes into one table per entry."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from data.introspection import FieldSpec
from data.loading.diagnostics import DiagnosticLog
from data.loading.kinds import KINDS, NAMED_KINDS, fixed_ids, is_shared
from data.loading.nodes import TomlNode
from data.loading.packs import Pack
from data.loading.tables.group_patches import GroupPatch, is_group, tags_of
from data.loading.tables.merging import merge, warn_of_clashes
from data.loading.tables.references import ID_PATTERN, ReferenceResolver, full_id
from data.loading.tables.stale_text import warn_of_stale_description
from data.schema.manifest import BASE
from data.suggestions import suggest

NEVER_INHERITED = ("spawn", "unlock", "evolves", "hidden", "names", "branches")
INHERITS_ORDER = ("tower", "difficulty")
"""Replays name a tower by its place in the order, and goals measure a difficulty by its own."""
MAX_EXTENDS_DEPTH = 32
MAX_ENTRIES_OF_A_KIND = 5000

EntryKey = tuple[str, str]
"""A kind and a full id."""


class EntryLayers:
    """The definition, parent, patches and removal of every entry, by kind and full id."""

    def __init__(self, packs: Sequence[Pack], log: DiagnosticLog) -> None:
        self.log = log
        self.defined: dict[EntryKey, TomlNode] = {}
        self.parents: dict[EntryKey, EntryKey | None] = {}
        self.patches: dict[EntryKey, list[TomlNode]] = defaultdict(list)
        self.removed: dict[EntryKey, TomlNode] = {}
        self._group_patches: list[GroupPatch] = []
        self._resolved: dict[EntryKey, TomlNode | None] = {}
        self._ids: dict[str, set[str]] = {kind: set() for kind in KINDS}

        loaded = {pack.id: pack for pack in packs}
        owned = [(pack, list(self._declare(pack))) for pack in packs]
        for pack, entries in owned:
            resolver = ReferenceResolver(pack, self._ids, loaded, log)
            for key, node in entries:
                self._define(key, node, resolver)
            for document in pack.documents:
                self._read_patches_and_removals(document, resolver)
        self._check_removals()

    def entries(self) -> dict[EntryKey, TomlNode]:
        """Every entry after `extends` and patches, in order. Removed ones are still there."""
        entries = {key: node for key in sorted(self.defined) if (node := self._resolve(key))}
        # These come last, or an entry would get one twice: itself, and through its parent.
        for group in self._group_patches:
            self._apply_group_patch(group, entries)
        return entries

    def authors(self, key: EntryKey) -> tuple[str, ...]:
        """The pack that defined an entry, then those that changed it."""
        nodes = [self.defined[key], *self.patches.get(key, ())]
        return tuple(dict.fromkeys(node.file.pack for node in nodes))

    def _declare(self, pack: Pack) -> Iterator[tuple[EntryKey, TomlNode]]:
        first: dict[EntryKey, TomlNode] = {}
        for document in pack.documents:
            for kind, name, node in self._entry_tables(document, ("patch", "remove")):
                key = (kind, name if is_shared(kind) else full_id(pack.id, name))
                if problem := self._declaration_fault(kind, name, pack.id):
                    self.log.fail(node, problem)
                elif first.setdefault(key, node) is not node and not is_shared(kind):
                    self.log.fail(node, f"is also defined at {first[key].location}. Keep one")
                else:
                    self._ids[kind].add(key[1])
                    yield key, node

    def _declaration_fault(self, kind: str, name: str, pack: str) -> str | None:
        if len(self._ids[kind]) >= MAX_ENTRIES_OF_A_KIND:
            return f"is past the limit of {MAX_ENTRIES_OF_A_KIND} entries of one kind"
        if (fixed := fixed_ids(kind)) and name not in fixed:
            return f'the game has no {kind} "{name}", and packs add none. {suggest(name, fixed)}'
        if fixed and pack != BASE:
            table = f"{kind}.{name}" if KINDS[kind].child(name).models else kind
            return f"is the base's. Change it with [patch.{table}]"
        if not is_shared(kind) and not ID_PATTERN.fullmatch(name):
            return 'an id is up to 60 letters, digits, "_" and "-"'
        return None

    def _entry_tables(
        self, document: TomlNode, other_keys: tuple[str, ...]
    ) -> Iterator[tuple[str, str, TomlNode]]:
        for kind, table in self._kind_tables(document, other_keys):
            if not isinstance(table.value, dict):
                self.log.fail(table, f"must be tables, each headed [{kind}.ID]")
            for name, node in table.table.items():
                if KINDS[kind].child(name).is_table and not isinstance(node.value, dict):
                    self.log.fail(node, f"belongs under a heading with an id: [{kind}.ID]")
                else:
                    yield kind, name, node

    def _kind_tables(
        self, document: TomlNode, other_keys: tuple[str, ...]
    ) -> Iterator[tuple[str, TomlNode]]:
        if not isinstance(document.value, dict):
            self.log.fail(document, "must be a table with a key for each kind")
        for kind, table in document.table.items():
            if kind in KINDS:
                yield kind, table
            elif kind not in other_keys:
                self.log.fail(
                    table, f"is not a kind of entry. {suggest(kind, [*KINDS, *other_keys])}"
                )

    def _define(self, key: EntryKey, node: TomlNode, resolver: ReferenceResolver) -> None:
        kind, name = key
        if not is_shared(kind) and (parent := node.table.get("extends")):
            node = node.with_value({k: v for k, v in node.table.items() if k != "extends"})
            self.parents[key] = self._find_entry(parent, kind, resolver, exclude=name)
        elif (bare := str(node.path[-1])) != name and bare in self._ids[kind]:
            self._fail_if_meant_as_patch(kind, bare, node)
        node = resolver.resolve_entry(node, KINDS[kind].child(name))
        if self.defined.setdefault(key, node) is not node:
            self.patches[key].append(node)

    def _fail_if_meant_as_patch(self, kind: str, base_id: str, node: TomlNode) -> None:
        """An entry with an id of the base's and no name is incomplete, and this says why."""
        if kind in NAMED_KINDS and "name" not in node.table:
            advice = f"To change the base's, write [patch.{kind}.{base_id}]"
            self.log.fail_value(node, f'is a new {kind}, and needs a "name". {advice}')

    def _find_entry(
        self, node: TomlNode, kind: str, resolver: ReferenceResolver, exclude: str = ""
    ) -> EntryKey | None:
        if not isinstance(node.value, str):
            self.log.fail(node, f"must be the id of one {kind}, in quotes")
            return None
        found = resolver.find(node, kind, node.value, exclude)
        return (kind, found) if found else None

    def _read_patches_and_removals(self, document: TomlNode, resolver: ReferenceResolver) -> None:
        empty = document.with_value({})
        for kind, name, node in self._entry_tables(document.table.get("patch", empty), ()):
            if "extends" in node.table:
                self.log.fail(node.table["extends"], "cannot be patched. Patch the fields")
            elif is_group(name):
                self._read_group_patch(kind, name.strip(), node, resolver)
            elif key := self._find_entry(node.with_value(name), kind, resolver):
                self.patches[key].append(resolver.resolve(node, KINDS[kind].child(key[1])))
        for kind, listed in self._kind_tables(document.table.get("remove", empty), ()):
            if fixed_ids(kind) or is_shared(kind):
                self.log.fail(listed, "cannot be removed, only patched")
                continue
            for node in listed.value if isinstance(listed.value, list) else [listed]:
                if key := self._find_entry(node, kind, resolver):
                    self.removed.setdefault(key, node)

    def _read_group_patch(
        self, kind: str, name: str, node: TomlNode, resolver: ReferenceResolver
    ) -> None:
        spec, tag = KINDS[kind].child(name), None if name == "*" else name[1:].strip().lower()
        if fixed_ids(kind) or is_shared(kind):
            self.log.fail(node, f"[patch.{kind}] takes only ids")
        elif tag is not None and "tags" not in spec.fields:
            self.log.fail(node, f'no {kind} has tags. For all of them, write [patch.{kind}."*"]')
        else:
            self._group_patches.append(GroupPatch(kind, tag, resolver.resolve(node, spec)))

    def _apply_group_patch(self, group: GroupPatch, entries: dict[EntryKey, TomlNode]) -> None:
        spec, known_tags = KINDS[group.kind].child(""), set()
        for key in [key for key in entries if key[0] == group.kind]:
            before = entries[key]
            known_tags.update(tags_of(before))
            if patch := group.for_entry(before, spec):
                others = [one for one in self.patches[key] if one.file.pack != patch.file.pack]
                warn_of_clashes([*others, patch], spec, self.log)
                self.patches[key].append(patch)
                entries[key] = merge(before, patch, spec, self.log)
                warn_of_stale_description([before, entries[key]], spec, self.log)
        group.warn_if_idle(known_tags, self.log)

    def _check_removals(self) -> None:
        users = [(key, node) for key, nodes in self.patches.items() for node in nodes]
        users += [(parent, self.defined[key]) for key, parent in self.parents.items() if parent]
        for key, node in users:
            removal = self.removed.get(key)
            if removal and node.file.pack not in (BASE, removal.file.pack):
                self.log.fail(node, removed_message(key, node, removal))

    def _resolve(self, key: EntryKey) -> TomlNode | None:
        if key in self._resolved:
            return self._resolved[key]
        node, spec = self.defined[key], KINDS[key[0]].child(key[1])
        result = self._apply_extends(key, spec) if key in self.parents else node
        patches = self.patches.get(key, [])
        warn_of_clashes([node, *patches] if is_shared(key[0]) else patches, spec, self.log)
        parent = self.parents.get(key)
        versions = [self._resolved.get(parent) if parent else None, result]
        for patch in patches:
            result = result and merge(result, patch, spec, self.log)
            versions.append(result)
        if result:
            warn_of_stale_description([one for one in versions if one], spec, self.log)
        self._resolved[key] = result
        return result

    def _apply_extends(self, key: EntryKey, spec: FieldSpec) -> TomlNode | None:
        node = self.defined[key]
        extends_node = TomlNode(None, node.file, (*node.path, "extends"))
        ancestors = [key]
        while parent := self.parents.get(ancestors[-1]):
            if parent in ancestors:
                if parent == key:
                    circle = " -> ".join(name for _, name in (*ancestors, key))
                    self.log.fail(extends_node, f"entries extend each other in a circle: {circle}")
                return None
            if len(ancestors) > MAX_EXTENDS_DEPTH:
                self.log.fail(
                    extends_node, f"is past the limit of {MAX_EXTENDS_DEPTH} extends in a row"
                )
                return None
            ancestors.append(parent)
        if len(ancestors) == 1 or not (resolved_parent := self._resolve(ancestors[1])):
            return None
        kept = {
            name: item
            for name, item in resolved_parent.table.items()
            if name not in NEVER_INHERITED
        }
        if key[0] == "hero" and "weapons" in node.table:
            kept.pop("basic_attack", None)
        if key[0] == "hero" and "description" in node.table:
            kept.pop("notes", None)  # They explain the rule that the old description gave.
        if key[0] not in INHERITS_ORDER and "order" not in node.table:
            kept.pop("order", None)
        return merge(resolved_parent.with_value(kept), node, spec, self.log)


def removed_message(key: EntryKey, user: TomlNode, removal: TomlNode) -> str:
    return (
        f'"{user.file.pack}" needs {".".join(key)}, which "{removal.file.pack}" removes at'
        f" {removal.location}. Change one of them"
    )
