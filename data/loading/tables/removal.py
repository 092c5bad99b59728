"""Takes removed entries out, with the mentions of them that the base can do without."""

from dataclasses import dataclass, field
from types import NoneType

from data.introspection import FieldSpec
from data.loading.diagnostics import DiagnosticLog
from data.loading.kinds import KINDS, is_shared
from data.loading.nodes import TomlNode
from data.loading.tables.layering import EntryKey, removed_message
from data.schema.fields import Cosmetic, Essential, Ref
from data.schema.manifest import BASE


def without(
    entries: dict[EntryKey, TomlNode], removed: dict[EntryKey, TomlNode], log: DiagnosticLog
) -> tuple[dict[EntryKey, TomlNode], dict[EntryKey, TomlNode]]:
    """The entries that stay, and for each that goes, the removal that took it.

    An entry that a removal makes impossible, such as a set short of a piece, goes as well.
    """
    removed = dict(removed)
    while removed:
        sweeps = {key: _Sweep(removed, is_shared(key[0])) for key in entries if key not in removed}
        swept = {
            key: sweep.over(entries[key], KINDS[key[0]].child(key[1])) or entries[key]
            for key, sweep in sweeps.items()
        }
        doomed = {key: sweep.doomed_by for key, sweep in sweeps.items() if sweep.doomed_by}
        if not doomed:
            for sweep in sweeps.values():
                for node, message in sweep.clashes:
                    log.fail(node, message)
            return swept, removed
        removed |= doomed
    return entries, removed


@dataclass
class _Sweep:
    """One pass over one entry."""

    removed: dict[EntryKey, TomlNode]
    lenient: bool
    """Whoever wrote it, it can do without: a translation of a removed entry harms nothing."""
    doomed_by: TomlNode | None = None
    clashes: list[tuple[TomlNode, str]] = field(default_factory=list)
    _latest: TomlNode | None = None

    def over(self, node: TomlNode, spec: FieldSpec, listed: bool = False) -> TomlNode | None:
        """The node without its removed mentions, or None if it is one."""
        if Ref not in spec.nested_marker_types:
            return node
        essential = Essential() in spec.markers
        if isinstance(node.value, str):
            if not self._drops(node, spec, listed or essential):
                return node
            if essential:
                self.doomed_by = self._latest
            return None
        doomed_before = self.doomed_by
        if isinstance(node.value, list):
            items = (self.over(item, spec.item or FieldSpec(), listed=True) for item in node.value)
            kept = [item for item in items if item]
            if len(kept) < len(node.value) and (
                essential or len(kept) < spec.constraint("min_length", 0)
            ):
                self.doomed_by = self._latest
            return node.with_value(kept)
        table = {
            key: swept
            for key, item in node.table.items()
            if not (spec.key and self._drops(item.with_value(key), spec.key, listed=True))
            and (swept := self.over(item, spec.child(key), listed=essential))
        }
        if essential and len(table) < len(node.table):
            self.doomed_by = self._latest
        if self.doomed_by and not doomed_before and _is_spare(spec):
            self.doomed_by = None  # A lock that can no longer be opened goes, and its entry stays.
            return None
        return node.with_value(table) if node.table else node

    def _drops(self, node: TomlNode, spec: FieldSpec, listed: bool) -> bool:
        if not spec.ref:
            return False
        kind, _, name = (f"{spec.ref.kind}." * bool(spec.ref.kind) + node.value).partition(".")
        if not (removal := self.removed.get((kind, name))):
            return False
        self._latest = removal
        if self.lenient or (node.file.pack == BASE and (listed or _is_spare(spec))):
            return True
        if node.file.pack == BASE:
            user = ".".join(map(str, node.path))
            message = f"{kind}.{name} is needed by the base's {user}. Patch or remove that as well"
            self.clashes.append((removal, message))
        else:
            self.clashes.append((node, removed_message((kind, name), node, removal)))
        return False


def _is_spare(spec: FieldSpec) -> bool:
    return Cosmetic() in spec.markers and NoneType in spec.types
