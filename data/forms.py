"""What the schema expects at each place in a table, for code that walks any kind of entry."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from data.schema.fields import Model, Ref


@dataclass
class Form:
    """A field's type, flattened. The members of a union are laid over each other."""

    marks: list[Any] = field(default_factory=list)
    types: set[type] = field(default_factory=set)
    words: dict[str, None] = field(default_factory=dict)
    """The words that it may be, in order."""
    fields: dict[str, "Form"] = field(default_factory=dict)
    """A model's fields, by the keys that packs write."""
    key: "Form | None" = None
    """The keys of an open table."""
    item: "Form | None" = None
    """The values of an open table or a list."""

    @property
    def ref(self) -> Ref | None:
        return next((mark for mark in self.marks if isinstance(mark, Ref)), None)

    def child(self, step: str | int) -> "Form":
        """The form under a key or index: an empty one if the schema knows none."""
        return self.fields.get(str(step)) or self.item or Form()


@cache
def form_of(model: type[Model]) -> Form:
    return _laid(Form(), model)


def _laid(form: Form, annotation: Any) -> Form:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        form.marks += parts[1:]
        _laid(form, parts[0])
    elif origin in (Union, UnionType):
        for part in parts:
            _laid(form, part)
    elif origin is Literal:
        form.words |= dict.fromkeys(part for part in parts if isinstance(part, str))
    elif origin is tuple:
        form.types.add(tuple)
        form.item = _laid(form.item or Form(), parts[0])
    elif origin is dict:
        form.types.add(dict)
        form.key = _laid(form.key or Form(), parts[0])
        form.item = _laid(form.item or Form(), parts[1])
    elif isinstance(annotation, type):
        form.types.add(annotation)
        if issubclass(annotation, Model):
            for name, info in annotation.model_fields.items():
                inner = form.fields.setdefault(info.alias or name, Form())
                inner.marks += info.metadata
                _laid(inner, info.annotation)
    return form


@cache
def attributes(model: type[Model]) -> dict[str, str]:
    """A model's attribute names, by the keys that packs write."""
    return {info.alias or name: name for name, info in model.model_fields.items()}


def nearest(word: str, names: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right ones."""
    known = list(names)
    if close := get_close_matches(word[:80].lower(), known, n=1, cutoff=0.55):
        return f'Did you mean "{close[0]}"?'
    if not known:
        return "There are none."
    return f"Use one of: {', '.join(known[:12])}{', ...' if len(known) > 12 else '.'}"
