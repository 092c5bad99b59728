"""The kinds of entry that a pack may hold, such as `hero` and `skill`."""

from collections.abc import Collection
from dataclasses import replace

from data.content import NOT_KINDS, Content
from data.introspection import FieldSpec, spec_of
from data.schema.fields import Entry, Ref, Shared
from data.schema.presentation.translation import Wording

NAMED_KINDS = tuple(
    kind
    for kind, spec in spec_of(Content).fields.items()
    if any(issubclass(model, Entry) for model in spec.child("").models)
)
"""The kinds whose entries players know by name."""


def _kind_specs() -> dict[str, FieldSpec]:
    kinds = {kind: spec for kind, spec in spec_of(Content).fields.items() if kind not in NOT_KINDS}
    translated = {
        kind: FieldSpec(types={dict}, key=FieldSpec(markers=[Ref(kind)]), item=spec_of(Wording))
        for kind in (*NAMED_KINDS, "remark")
    }
    language = kinds["translation"].child("")
    language = replace(language, fields=language.fields | translated)
    return kinds | {"translation": replace(kinds["translation"], item=language)}


KINDS = _kind_specs()
"""The spec of each kind's table of entries."""
CONTENT_SPEC = FieldSpec(fields=KINDS)


def fixed_ids(kind: str) -> Collection[str]:
    """The ids of a kind that packs cannot add to, such as stats. Empty for any other kind."""
    spec = KINDS[kind]
    return spec.fields or (spec.key.words if spec.key else ())


def is_shared(kind: str) -> bool:
    """Whether all packs write to the same ids of this kind, as they do for the palette."""
    return Shared() in KINDS[kind].markers
