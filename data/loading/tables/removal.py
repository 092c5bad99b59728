"""Applies `[remove]`: deletes entries, and the base's optional references to them."""

from dataclasses import dataclass, field
from types import NoneType

from data.introspection import FieldSpec
from data.loading.diagnostics import DiagnosticLog
from data.loading.kinds import KINDS, is_shared
from data.loading.nodes import TomlNode
from data.loading.tables.layering import EntryKey, removed_message
from data.schema.fields import Cosmetic, Essential, Ref, Separable
from data.schema.manifest import BASE

GOES_WITH_WHAT_IT_NEEDS = ("skill", "perk", "relic", "status", "pact", "gear")
"""Each release adds to these kinds, and a pack cannot know what later ones will need."""


def apply_removals(
    entries: dict[EntryKey, TomlNode], removed: dict[EntryKey, TomlNode], log: DiagnosticLog
) -> tuple[dict[EntryKey, TomlNode], dict[EntryKey, TomlNode]]:
    """The entries that stay, and for each that goes, the removal that took it.

    An entry that a removal makes impossible, such as a set short of a piece, goes as well.
    """
    removed = dict(removed)
    while removed:
        pruners = {
            key: _ReferencePruner(removed, is_shared(key[0]))
            for key in entries
            if key not in removed
        }
        pruned = {
            key: pruner.prune(entries[key], KINDS[key[0]].child(key[1])) or entries[key]
            for key, pruner in pruners.items()
        }
        dependents = {
            key: pruner.removed_by for key, pruner in pruners.items() if pruner.removed_by
        }
        dependents |= {
            key: pruner.clashes[0][0]
            for key, pruner in pruners.items()
            if key[0] in GOES_WITH_WHAT_IT_NEEDS
            and pruner.clashes
            and entries[key].file.pack == BASE
            and all(any(node is one for one in removed.values()) for node, _ in pruner.clashes)
        }
        # A test is no reason to keep a player from loading two packs together.
        dependents |= {
            key: pruner.last_removal
            for key, pruner in pruners.items()
            if key[0] == "test"
            and pruner.last_removal
            and pruner.last_removal.file.pack != entries[key].file.pack
        }
        if not dependents:
            for pruner in pruners.values():
                for node, message in pruner.clashes:
                    log.fail(node, message)
            return pruned, removed
        removed |= dependents
    return entries, removed


@dataclass
class _ReferencePruner:
    """Drops one entry's references to removed entries."""

    removed: dict[EntryKey, TomlNode]
    lenient: bool
    """Any pack's reference may be dropped, as the translation of a removed entry may."""
    removed_by: TomlNode | None = None
    """The removal that takes this entry with it, if the entry cannot do without a reference."""
    clashes: list[tuple[TomlNode, str]] = field(default_factory=list)
    last_removal: TomlNode | None = None

    def prune(self, node: TomlNode, spec: FieldSpec, listed: bool = False) -> TomlNode | None:
        """The node without its references to removed entries, or None if it is such a reference."""
        if Ref not in spec.nested_marker_types:
            return node
        essential = Essential() in spec.markers
        if isinstance(node.value, str):
            if not self._should_drop(node, spec, listed or essential):
                return node
            if essential:
                self.removed_by = self.last_removal
            return None
        removed_before = self.removed_by
        if isinstance(node.value, list) and Separable() in spec.markers:
            items = (self._prune_item(item, spec.item or FieldSpec()) for item in node.value)
            return node.with_value([item for item in items if item])
        if isinstance(node.value, list):
            items = (self.prune(item, spec.item or FieldSpec(), listed=True) for item in node.value)
            kept = [item for item in items if item]
            if len(kept) < len(node.value) and (
                essential or len(kept) < spec.constraint("min_length", 0)
            ):
                self.removed_by = self.last_removal
            return node.with_value(kept)
        table = {
            key: pruned
            for key, item in node.table.items()
            if not (spec.key and self._should_drop(item.with_value(key), spec.key, listed=True))
            and (pruned := self.prune(item, spec.child(key), listed=essential))
        }
        if essential and len(table) < len(node.table):
            self.removed_by = self.last_removal
        if self.removed_by and not removed_before and _is_optional_cosmetic(spec):
            self.removed_by = None  # A lock that can no longer be opened goes, and its entry stays.
            return None
        return node.with_value(table) if node.table else node

    def _prune_item(self, item: TomlNode, spec: FieldSpec) -> TomlNode | None:
        """An item of a `Separable` list, or None if it cannot do without a removed entry."""
        alone = _ReferencePruner(self.removed, self.lenient)
        pruned = alone.prune(item, spec)
        if item.file.pack != BASE:
            self.clashes += alone.clashes
        return None if alone.removed_by or alone.clashes else pruned

    def _should_drop(self, node: TomlNode, spec: FieldSpec, listed: bool) -> bool:
        if not (spec.ref and spec.ref_in(node.value)):
            return False
        kind, _, name = (f"{spec.ref.kind}." * bool(spec.ref.kind) + node.value).partition(".")
        if not (removal := self.removed.get((kind, name))):
            return False
        self.last_removal = removal
        if self.lenient or (node.file.pack == BASE and (listed or _is_optional_cosmetic(spec))):
            return True
        if node.file.pack == BASE:
            user = ".".join(map(str, node.path))
            message = f"{kind}.{name} is needed by the base's {user}. Patch or remove that as well"
            self.clashes.append((removal, message))
        else:
            self.clashes.append((node, removed_message((kind, name), node, removal)))
        return False


def _is_optional_cosmetic(spec: FieldSpec) -> bool:
    return Cosmetic() in spec.markers and NoneType in spec.types
