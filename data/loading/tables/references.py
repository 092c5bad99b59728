"""Resolves a pack's strings: ids become full ids, keywords are normalised, and files are read."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from data.introspection import FieldSpec
from data.loading.diagnostics import DiagnosticLog
from data.loading.kinds import CONTENT_SPEC, NAMED_KINDS, is_shared
from data.loading.nodes import TomlNode
from data.loading.packs import Pack
from data.schema.fields import Cosmetic, PackFile, Ref
from data.schema.manifest import BASE
from data.suggestions import suggest

ID_PATTERN = re.compile(r"[\w-]{1,60}")


def full_id(pack: str, name: str) -> str:
    return name if pack == BASE else f"{pack}:{name}"


@dataclass
class ReferenceResolver:
    """Resolves the strings of one pack."""

    pack: Pack
    ids: Mapping[str, Collection[str]]
    """Every pack's full ids, by kind."""
    loaded: Mapping[str, Pack]
    log: DiagnosticLog

    def resolve_entry(self, node: TomlNode, spec: FieldSpec) -> TomlNode:
        """As `resolve`, for a whole definition. The base's are cached."""
        if self.pack.id != BASE or is_shared(str(node.path[0])):
            return self.resolve(node, spec)
        if (known := self.pack.resolved_entries.get(node.path)) is None:
            before = self.log.count
            known = self.resolve(node, spec)
            if self.log.count == before:
                self.pack.resolved_entries[node.path] = known
        return known

    def resolve(self, node: TomlNode, spec: FieldSpec) -> TomlNode:
        value = node.value
        if isinstance(value, str):
            return node.with_value(self._resolve_text(node, spec))
        if isinstance(value, list):
            return node.with_value([self.resolve(item, spec.item or FieldSpec()) for item in value])
        if not isinstance(value, dict):
            return node
        if not spec.is_table:
            # An operation such as `append`, whose operand has the field's own spec.
            return node.with_value({key: self.resolve(item, spec) for key, item in value.items()})
        table = {}
        for written, item in value.items():
            key = (
                str(self._resolve_text(item.with_value(written), spec.key)) if spec.key else written
            )
            table[key] = self.resolve(item, spec.child(key))
        return node.with_value(spec.sorted_if_keyed_by_id(table))

    def find(self, node: TomlNode, kind: str, written: str, exclude: str = "") -> str | None:
        """The full id that this pack means, or None with a fault. It is never `exclude`."""
        found = self._lookup(kind, written, exclude)
        if found is None:
            known = [self._without_own_prefix(name) for name in self.ids[kind] if name != exclude]
            self._report_unknown(node, kind, written, known)
        else:
            self._warn_if_not_required(node, found)
        return found

    def _resolve_text(self, node: TomlNode, spec: FieldSpec) -> str | bytes:
        text: str = node.value
        if ref := spec.ref_in(text):
            return (
                self.find(node, ref.kind, text)
                if ref.kind
                else self._resolve_kind_and_id(node, ref)
            ) or text
        if PackFile() in spec.markers:
            try:
                return self.pack.files.asset(text)
            except ValueError as error:
                self.log.fail_value(node, str(error))
        if not spec.words or text in spec.words:
            return text
        if (word := re.sub(r"[ -]", "_", text.strip().lower())) in spec.words:
            return word
        if spec.ref and self._lookup(kind := spec.ref.among[0], text):
            self.log.fail_value(node, f'"{text}" is a {kind}. Write "{kind}.{text}"')
        return text

    def _resolve_kind_and_id(self, node: TomlNode, ref: Ref) -> str | None:
        kinds = ref.among or NAMED_KINDS
        kind, dot, name = node.value.strip().partition(".")
        if dot and kind.lower() in kinds:
            found = self.find(node, kind.lower(), name)
            return found and f"{kind.lower()}.{found}"
        matches = [(k, found) for k in kinds if (found := self._lookup(k, node.value))]
        if len(matches) == 1 or (matches and matches[0][0] == kinds[0] and ref.among):
            self._warn_if_not_required(node, matches[0][1])
            return ".".join(matches[0])
        if matches:
            choices = " or ".join(f'"{k}.{node.value}"' for k, _ in matches)
            self.log.fail(node, f'"{node.value}" could be several things. Write {choices}')
        else:
            known = [
                f"{k}." * bool(dot) + self._without_own_prefix(n)
                for k in kinds
                for n in self.ids[k]
            ]
            self._report_unknown(node, " or ".join(ref.among) or "entry", node.value, known)
        return None

    def _lookup(self, kind: str, written: str, exclude: str = "") -> str | None:
        for text in (written.strip(), written.strip().lower()):
            owner, colon, name = text.rpartition(":")
            for candidate in (full_id(owner if colon else self.pack.id, name), text):
                if candidate != exclude and candidate in self.ids[kind]:
                    return candidate
        return None

    def _without_own_prefix(self, name: str) -> str:
        return name.removeprefix(f"{self.pack.id}:")

    def _report_unknown(self, node: TomlNode, kind: str, written: str, known: list[str]) -> None:
        owner = written.strip().rpartition(":")[0].rpartition(".")[2]
        if any(pack.faults for name, pack in self.loaded.items() if name in (owner, self.pack.id)):
            return  # It may well be in the file that could not be read.
        if owner in self.pack.required_ids and owner not in self.loaded:
            return  # The unmet requirement has been reported.
        if owner and owner not in self.loaded:
            hint = suggest(owner, self.loaded, list_valid=False)
            advice = f'The pack "{owner}" is not loaded. {hint or "Add it to requires."}'
        else:
            advice = f"{self._what_it_is(kind, written)} {suggest(written, sorted(known))}".lstrip()
        # A test checks the base, so its stale sound, icon or translation need not stop the game.
        cosmetic = any(Cosmetic() in CONTENT_SPEC.child(k).markers for k in (kind, node.path[0]))
        report = self.log.warn if cosmetic and self.pack.id == BASE else self.log.fail
        report(node, f'there is no {kind} "{written[:60]}". {advice}')

    def _what_it_is(self, wanted: str, written: str) -> str:
        """For a name that is real, but is a file's or another kind of entry's."""
        if wanted == "sprite" and written.lower().endswith(".png"):
            return f'A PNG needs an entry: [sprite.ID], with file = "{written[:60]}".'
        for kind in NAMED_KINDS if wanted in NAMED_KINDS else ():
            if kind != wanted and self._lookup(kind, written):
                return f"That is [{kind}.{written.strip()}]."
        return ""

    def _warn_if_not_required(self, node: TomlNode, found: str) -> None:
        owner = found.rpartition(":")[0]
        if owner not in ("", self.pack.id, *self.pack.required_ids, *self.pack.optional_ids):
            self.log.warn(node, f'uses the pack "{owner}". Add it to requires in pack.toml')
