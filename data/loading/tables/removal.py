"""Takes removed entries out, with the mentions of them that the base can do without."""

from dataclasses import dataclass, field
from types import NoneType

from data.forms import Form
from data.loading.faults import Node, Report
from data.loading.tables.layering import Key, removed_message
from data.loading.tables.naming import KINDS, is_shared
from data.schema.fields import Cosmetic, Essential, Ref
from data.schema.manifest import BASE


def without(
    entries: dict[Key, Node], removed: dict[Key, Node], report: Report
) -> tuple[dict[Key, Node], dict[Key, Node]]:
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
                    report.fail(node, message)
            return swept, removed
        removed |= doomed
    return entries, removed


@dataclass
class _Sweep:
    """One pass over one entry."""

    removed: dict[Key, Node]
    lenient: bool
    """Whoever wrote it, it can do without: a translation of a removed entry harms nothing."""
    doomed_by: Node | None = None
    clashes: list[tuple[Node, str]] = field(default_factory=list)
    _latest: Node | None = None

    def over(self, node: Node, form: Form, listed: bool = False) -> Node | None:
        """The node without its removed mentions, or None if it is one."""
        if Ref not in form.all_marks:
            return node
        essential = Essential() in form.marks
        if isinstance(node.value, str):
            if not self._drops(node, form, listed or essential):
                return node
            if essential:
                self.doomed_by = self._latest
            return None
        doomed_before = self.doomed_by
        if isinstance(node.value, list):
            items = (self.over(item, form.item or Form(), listed=True) for item in node.value)
            kept = [item for item in items if item]
            if len(kept) < len(node.value) and (
                essential or len(kept) < form.bound("min_length", 0)
            ):
                self.doomed_by = self._latest
            return node.holding(kept)
        table = {
            key: swept
            for key, item in node.table.items()
            if not (form.key and self._drops(item.holding(key), form.key, listed=True))
            and (swept := self.over(item, form.child(key), listed=essential))
        }
        if essential and len(table) < len(node.table):
            self.doomed_by = self._latest
        if self.doomed_by and not doomed_before and _is_spare(form):
            self.doomed_by = None  # A lock that can no longer be opened goes, and its entry stays.
            return None
        return node.holding(table) if node.table else node

    def _drops(self, node: Node, form: Form, listed: bool) -> bool:
        if not form.ref:
            return False
        kind, _, name = (f"{form.ref.kind}." * bool(form.ref.kind) + node.value).partition(".")
        if not (removal := self.removed.get((kind, name))):
            return False
        self._latest = removal
        if self.lenient or (node.file.pack == BASE and (listed or _is_spare(form))):
            return True
        if node.file.pack == BASE:
            user = ".".join(map(str, node.path))
            message = f"{kind}.{name} is needed by the base's {user}. Patch or remove that as well"
            self.clashes.append((removal, message))
        else:
            self.clashes.append((node, removed_message((kind, name), node, removal)))
        return False


def _is_spare(form: Form) -> bool:
    return Cosmetic() in form.marks and NoneType in form.types
