"""Chooses the line of a modder's pack at which to report a problem in the merged content."""

from collections.abc import Iterable
from dataclasses import dataclass

from data.loading.diagnostics import DiagnosticLog, Problem
from data.loading.kinds import CONTENT_SPEC
from data.loading.nodes import TomlNode
from data.loading.tables.layering import EntryLayers
from data.loading.toml_lines import KeyPath
from data.loading.validation import SchemaMismatch, blamed_node, follow_path
from data.schema.manifest import BASE


@dataclass(frozen=True)
class ProblemReporter:
    """The base is valid by itself, so a fault in it is blamed on a pack that changed it."""

    root: TomlNode
    layers: EntryLayers
    log: DiagnosticLog

    def report_mismatches(self, mismatches: Iterable[SchemaMismatch]) -> None:
        for path, node, message in mismatches:
            if self.log.has_failed(node):
                continue
            if node.file.pack == BASE and (patch := self._patch_to_ancestor(path)):
                self.log.fail(patch, f"breaks {_dotted(node.path)}, which {message}")
            else:
                self.log.fail(node, message)

    def report_faults(self, problems: Iterable[Problem]) -> None:
        for path, message in problems:
            node = self._written_at(path)
            if node.file.pack == BASE:
                node = self._patch_to_ancestor(path) or self._likeliest_change(path) or node
            self.log.fail(node, _with_subject(message, path, node))

    def report_warnings(self, problems: Iterable[Problem]) -> None:
        """Those that no modder's line led to are left out."""
        for path, message in problems:
            if (node := self._written_at(path)).file.pack != BASE:
                self.log.warn(node, _with_subject(message, path, node))

    def _written_at(self, path: KeyPath) -> TomlNode:
        return blamed_node(follow_path(self.root, CONTENT_SPEC, path)[1])

    def _patch_to_ancestor(self, path: KeyPath) -> TomlNode | None:
        """The last patch to the nearest entry that this one extends."""
        parents, patches = self.layers.parents, self.layers.patches
        key = parents.get((str(path[0]), str(path[1]))) if len(path) > 1 else None
        while key and not patches.get(key):
            key = parents.get(key)
        return patches[key][-1] if key else None

    def _likeliest_change(self, path: KeyPath) -> TomlNode | None:
        """A modder's removal or patch: one of the same kind of entry, if there is any."""
        changes = list(self.layers.removed.items())
        changes += [(key, node) for key, nodes in self.layers.patches.items() for node in nodes]
        modded = [(key[0], node) for key, node in changes if node.file.pack != BASE]
        same_kind = [node for kind, node in modded if kind == path[0]]
        return next(iter(same_kind or [node for _, node in modded]), None)


def _with_subject(message: str, path: KeyPath, blamed: TomlNode) -> str:
    """Names the value that the message is about, if the blame falls on another line."""
    last = path[-1]
    as_written = last.removeprefix(f"{blamed.file.pack}:") if isinstance(last, str) else last
    elsewhere = len(path) > 1 and blamed.path[-1:] != (as_written,)
    return f"{_dotted(path)}: {message}" if elsewhere else message


def _dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))
