"""Turns what a pack wrote into what it meant: full ids, tidy words, and files as bytes."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from data.content import NOT_KINDS, Content
from data.forms import Form, form_of, nearest
from data.loading.faults import Node, Report
from data.loading.packs import Pack
from data.schema.fields import Cosmetic, Entry, PackFile, Ref, Shared
from data.schema.manifest import BASE
from data.schema.presentation.translation import Wording

ID = re.compile(r"[\w-]{1,60}")
NAMED = tuple(
    kind
    for kind, form in form_of(Content).fields.items()
    if any(issubclass(model, Entry) for model in form.child("").models)
)
"""The kinds whose entries players know by name."""


def _kinds() -> dict[str, Form]:
    kinds = {kind: form for kind, form in form_of(Content).fields.items() if kind not in NOT_KINDS}
    worded = {
        kind: Form(types={dict}, key=Form(marks=[Ref(kind)]), item=form_of(Wording))
        for kind in NAMED
    }
    language = kinds["translation"].child("")
    language = replace(language, fields=language.fields | worded)
    return kinds | {"translation": replace(kinds["translation"], item=language)}


KINDS = _kinds()
CONTENT = Form(fields=KINDS)


def fixed_ids(kind: str) -> Collection[str]:
    """The ids of a kind whose entries the game itself lists, such as stats: else none."""
    form = KINDS[kind]
    return form.fields or (form.key.words if form.key else ())


def is_shared(kind: str) -> bool:
    return Shared() in KINDS[kind].marks


def full_id(pack: str, name: str) -> str:
    return name if pack == BASE else f"{pack}:{name}"


@dataclass
class Names:
    """The entries that one pack can name."""

    pack: Pack
    ids: Mapping[str, Collection[str]]
    """Every pack's full ids, by kind."""
    loaded: Mapping[str, Pack]
    report: Report

    def entry(self, node: Node, form: Form) -> Node:
        """As `meant`, for a whole definition."""
        if self.pack.id != BASE or is_shared(str(node.path[0])):
            return self.meant(node, form)
        if (known := self.pack.meanings.get(node.path)) is None:
            before = self.report.told
            known = self.meant(node, form)
            if self.report.told == before:
                self.pack.meanings[node.path] = known
        return known

    def meant(self, node: Node, form: Form) -> Node:
        value = node.value
        if isinstance(value, str):
            return node.holding(self._text(node, form))
        if isinstance(value, list):
            return node.holding([self.meant(item, form.item or Form()) for item in value])
        if not isinstance(value, dict):
            return node
        if not form.is_table:
            # An operation such as `append`, whose operand has the field's own form.
            return node.holding({key: self.meant(item, form) for key, item in value.items()})
        table = {}
        for written, item in value.items():
            key = str(self._text(item.holding(written), form.key)) if form.key else written
            table[key] = self.meant(item, form.child(key))
        return node.holding(form.ordered(table))

    def find(self, node: Node, kind: str, written: str, unlike: str = "") -> str | None:
        """The full id that this pack means, or None with a fault. It is never `unlike`."""
        found = self._lookup(kind, written, unlike)
        if found is None:
            known = [self._short(name) for name in self.ids[kind] if name != unlike]
            self._unknown(node, kind, written, known)
        else:
            self._check_required(node, found)
        return found

    def _text(self, node: Node, form: Form) -> str | bytes:
        text: str = node.value
        if ref := form.ref:
            return (self.find(node, ref.kind, text) if ref.kind else self._key(node, ref)) or text
        if PackFile() in form.marks:
            try:
                return self.pack.files.asset(text)
            except ValueError as error:
                self.report.fail_value(node, str(error))
        word = re.sub(r"[ -]", "_", text.strip().lower()) if form.words else text
        return word if text not in form.words and word in form.words else text

    def _key(self, node: Node, ref: Ref) -> str | None:
        kinds = ref.among or NAMED
        kind, dot, name = node.value.strip().partition(".")
        if dot and kind.lower() in kinds:
            found = self.find(node, kind.lower(), name)
            return found and f"{kind.lower()}.{found}"
        matches = [(k, found) for k in kinds if (found := self._lookup(k, node.value))]
        if len(matches) == 1 or (matches and matches[0][0] == kinds[0] and ref.among):
            self._check_required(node, matches[0][1])
            return ".".join(matches[0])
        if matches:
            choices = " or ".join(f'"{k}.{node.value}"' for k, _ in matches)
            self.report.fail(node, f'"{node.value}" could be several things. Write {choices}')
        else:
            known = [f"{k}." * bool(dot) + self._short(n) for k in kinds for n in self.ids[k]]
            self._unknown(node, " or ".join(ref.among) or "entry", node.value, known)
        return None

    def _lookup(self, kind: str, written: str, unlike: str = "") -> str | None:
        for text in (written.strip(), written.strip().lower()):
            owner, colon, name = text.rpartition(":")
            for meaning in (full_id(owner if colon else self.pack.id, name), text):
                if meaning != unlike and meaning in self.ids[kind]:
                    return meaning
        return None

    def _short(self, name: str) -> str:
        return name.removeprefix(f"{self.pack.id}:")

    def _unknown(self, node: Node, kind: str, written: str, known: list[str]) -> None:
        owner = written.strip().rpartition(":")[0].rpartition(".")[2]
        if any(pack.faults for name, pack in self.loaded.items() if name in (owner, self.pack.id)):
            return  # It may well be in the file that could not be read.
        if owner in self.pack.needs and owner not in self.loaded:
            return  # The unmet requirement has been reported.
        if owner and owner not in self.loaded:
            hint = nearest(owner, self.loaded, listing=False)
            advice = f'The pack "{owner}" is not loaded. {hint or "Add it to requires."}'
        else:
            advice = nearest(written, sorted(known))
        # The base's own lint is a test: a stale sound, icon or translation need not stop the game.
        looks = any(Cosmetic() in CONTENT.child(k).marks for k in (kind, node.path[0]))
        tell = self.report.warn if looks and self.pack.id == BASE else self.report.fail
        tell(node, f'there is no {kind} "{written[:60]}". {advice}')

    def _check_required(self, node: Node, found: str) -> None:
        owner = found.rpartition(":")[0]
        if owner not in ("", self.pack.id) and owner not in self.pack.needs:
            self.report.warn(node, f'uses the pack "{owner}". Add it to requires in pack.toml')
