"""A patch on many entries: `[patch.KIND."#TAG"]` on those with a tag, `[patch.KIND."*"]` on all."""

from dataclasses import dataclass, field

from data.introspection import FieldSpec
from data.loading.diagnostics import DiagnosticLog
from data.loading.nodes import TomlNode
from data.suggestions import suggest


def is_group(name: str) -> bool:
    return name.strip() == "*" or name.strip().startswith("#")


def tags_of(entry: TomlNode) -> list[str]:
    listed = entry.table["tags"].value if "tags" in entry.table else ()
    return [str(tag.value).strip().lower() for tag in listed] if isinstance(listed, list) else []


@dataclass
class GroupPatch:
    kind: str
    tag: str | None
    node: TomlNode
    matched: bool = False
    used: set[TomlNode] = field(default_factory=set)
    """The values of the patch that have fitted some entry."""
    skipped: dict[TomlNode, None] = field(default_factory=dict)
    """Those that some entry had no place for."""

    def for_entry(self, entry: TomlNode, spec: FieldSpec) -> TomlNode | None:
        """What of the patch fits an entry of its kind, if that is in the group."""
        if self.tag is not None and self.tag not in tags_of(entry):
            return None
        self.matched = True
        fitting = self._fitting(self.node, entry, spec)
        return fitting if fitting.table else None

    def warn_if_idle(self, known_tags: set[str], log: DiagnosticLog) -> None:
        if not self.matched:
            hint = suggest(self.tag or "", sorted(known_tags), list_valid=False)
            log.warn(self.node, f"changes nothing, as no {self.kind} has that tag. {hint}".strip())
        for node in self.skipped:
            if node not in self.used:
                log.warn(node, "changes nothing, as no entry in the group has such a value")

    def _fitting(self, patch: TomlNode, old: TomlNode | None, spec: FieldSpec) -> TomlNode:
        """Leaves out the keys of other shapes, and `scale` where there is no number."""
        before = old.table if old else {}
        member = spec
        if len(spec.models) > 1 and old and "kind" not in patch.table:
            member = spec.union_member(old.unwrap())
        kept = {}
        for key, node in patch.table.items():
            inner = member.child(key)
            no_number = key not in before and inner.default is None and "scale" in node.table
            if key in spec.fields and (key not in member.fields or no_number):
                self.skipped[node] = None
            elif not (inner.is_table and node.table):
                self.used.add(node)
                kept[key] = node
            elif (nested := self._fitting(node, before.get(key), inner)).table:
                kept[key] = nested
        return patch.with_value(kept)
