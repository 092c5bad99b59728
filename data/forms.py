"""What the schema expects at each place in a table, for code that walks any kind of entry."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from data.schema.fields import Model, PackFile, PerLevel, Ref

MOST_LISTED = 80
"""A message lists up to this many valid words, which is enough for the stats."""


@dataclass
class Form:
    """A field's type, flattened. The members of a union are laid over each other."""

    marks: list[Any] = field(default_factory=list)
    types: set[type] = field(default_factory=set)
    models: list[type[Model]] = field(default_factory=list)
    default: Any = None
    words: dict[str, None] = field(default_factory=dict)
    """The words that it may be, in order."""
    fields: dict[str, "Form"] = field(default_factory=dict)
    """A model's fields, by the keys that packs write."""
    key: "Form | None" = None
    """The keys of an open table."""
    item: "Form | None" = None
    """The values of an open table or a list."""

    @cached_property
    def ref(self) -> Ref | None:
        return next((mark for mark in self.marks if isinstance(mark, Ref)), None)

    @cached_property
    def all_marks(self) -> set[type]:
        """The types of the marks here and below, so that a search can pass the rest by."""
        inner = (*self.fields.values(), self.key, self.item)
        return set(map(type, self.marks)).union(*(form.all_marks for form in inner if form))

    def child(self, step: str | int) -> "Form":
        """The form under a key or index: an empty one if the schema knows none."""
        return self.fields.get(str(step)) or self.item or Form()

    @property
    def is_table(self) -> bool:
        return bool(self.models) or dict in self.types

    def bound(self, name: str, otherwise: Any = None) -> Any:
        """A constraint such as `ge` or `max_length`."""
        found = (getattr(mark, name, None) for mark in self.marks)
        return next((value for value in found if value is not None), otherwise)

    def ordered(self, table: dict[str, Any]) -> dict[str, Any]:
        """A table keyed by ids is sorted, so that the order of its lines cannot change a run."""
        return dict(sorted(table.items())) if self.key and self.key.ref else table

    def narrowed(self, table: Any) -> "Form":
        """The member of a union that a table is: known by its `kind`, or else by its first key."""
        for form in map(form_of, self.models if isinstance(table, dict) else ()):
            if "kind" in self.fields:
                if table.get("kind") in list(form.child("kind").words):
                    return form
            elif next(iter(form.fields)) in table:
                return form
        return self

    def allowed(self) -> str:
        """What may be written here, as the end of a sentence."""
        if tuple in self.types and self.item:
            each = self.item.allowed()
            if PerLevel() in self.marks:
                return f"{each}, or a list with one for each level (at most {self._most})"
            least = self.bound("min_length", 0)
            size = f"{least} to {self._most}" if least else f"at most {self._most}"
            return f"a list ({size}), each {each}" if self._most else f"a list, each {each}"
        if self.key and self.item:
            return f"a table that gives {self.key.allowed()} → {self.item.allowed()}"
        if self.models:
            return self._table()
        if self.ref and (kind := self.ref.kind):
            return f"the id of {'an' if kind[0] in 'aeiou' else 'a'} {kind}"
        if self.ref:
            return "an entry, as `KIND.ID`"
        if self.words:
            words = [f'"{word}"' for word in self.words]
            return f"one of {', '.join(words[:20])}{', ...' * (len(words) > 20)}"
        return self._plain()

    @property
    def _most(self) -> Any:
        return self.bound("max_length")

    def _table(self) -> str:
        """With the keys that it needs, or else its first."""
        model = self.models[0]
        keys = attributes(model)
        needed = [key for key, name in keys.items() if model.model_fields[name].is_required()]
        example = ", ".join(f"{key} = ..." for key in needed[:3] or list(keys)[:1])
        return f"a table such as {{ {example} }}"

    def _plain(self) -> str:
        if PackFile() in self.marks:
            return "the path of a file in the pack"
        if bool in self.types:
            return "true or false"
        if str in self.types:
            if pattern := self.bound("pattern"):
                return f"text that matches {pattern}"
            if self._most == 1:
                return "one character, in quotes"
            size = f"{self.bound('min_length', 0)} to {self._most}"
            return f"text of {size} characters" if self._most else "text"
        noun = "a number" if float in self.types else "a whole number"
        least, most = self.bound("ge"), self.bound("le")
        return noun if None in (least, most) else f"{noun} from {least:.10g} to {most:.10g}"


@cache
def form_of(model: type[Model]) -> Form:
    return _laid(Form(), model)


def _laid(form: Form, annotation: Any) -> Form:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        for mark in parts[1:]:
            form.marks += mark.metadata if isinstance(mark, FieldInfo) else [mark]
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
            form.models.append(annotation)
            form.fields = _fields(*form.models)
    return form


@cache
def _fields(*models: type[Model]) -> dict[str, Form]:
    """Shared by every form of these models, since most entries hold the same few parts."""
    fields: dict[str, Form] = {}
    for model in models:
        for name, info in model.model_fields.items():
            inner = fields.setdefault(info.alias or name, Form())
            inner.marks += info.metadata
            inner.default = None if info.is_required() else info.default
            _laid(inner, info.annotation)
    return fields


@cache
def attributes(model: type[Model]) -> dict[str, str]:
    """A model's attribute names, by the keys that packs write."""
    return {info.alias or name: name for name, info in model.model_fields.items()}


def nearest(word: str, names: Iterable[str], listing: bool = True) -> str:
    """Guesses what a wrong word meant. A guess may be wrong, so the valid words follow it."""
    known, word = list(names), word[:80].lower()
    close = get_close_matches(word, known, n=1, cutoff=0.55)
    guess = f'Did you mean "{close[0]}"?' if close else ""
    if not listing or (close and len(known) == 1):
        return guess
    if not known:
        return "There are none."
    if len(known) <= MOST_LISTED:
        return f"{guess} Use one of: {', '.join(known)}.".lstrip()
    closest = get_close_matches(word, known, n=8, cutoff=0)
    return f"{guess} Of the {len(known)} choices, the nearest are: {', '.join(closest)}.".lstrip()
