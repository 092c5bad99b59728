"""Describes the schema's fields, for code that handles every kind of entry alike."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from data.schema.fields import Model, PackFile, PerLevel, Ref


@dataclass
class FieldSpec:
    """What a field accepts. For a union, it combines all the members."""

    markers: list[Any] = field(default_factory=list)
    """Its `Annotated` metadata: constraints, and markers such as `Ref`."""
    types: set[type] = field(default_factory=set)
    models: list[type[Model]] = field(default_factory=list)
    default: Any = None
    words: dict[str, None] = field(default_factory=dict)
    """The strings that a `Literal` allows, in order."""
    only_true: bool = False
    """A switch that is `true` or left out."""
    fields: dict[str, "FieldSpec"] = field(default_factory=dict)
    """A model's fields, by the keys that packs write."""
    key: "FieldSpec | None" = None
    """The keys of a dict."""
    item: "FieldSpec | None" = None
    """The values of a dict or a list."""

    @cached_property
    def ref(self) -> Ref | None:
        return next((marker for marker in self.markers if isinstance(marker, Ref)), None)

    def ref_in(self, text: str) -> Ref | None:
        """The reference that this text is. Where words are allowed too, only `KIND.ID` is one."""
        return None if self.words and "." not in text else self.ref

    @cached_property
    def nested_marker_types(self) -> set[type]:
        """The types of the markers on this field and inside it, so that a search can skip it."""
        inner = (*self.fields.values(), self.key, self.item)
        return set(map(type, self.markers)).union(
            *(spec.nested_marker_types for spec in inner if spec)
        )

    def child(self, step: str | int) -> "FieldSpec":
        """The spec under a key or index: an empty one if the schema knows none."""
        return self.fields.get(str(step)) or self.item or FieldSpec()

    @property
    def is_table(self) -> bool:
        return bool(self.models) or dict in self.types

    def constraint(self, name: str, default: Any = None) -> Any:
        """A constraint such as `ge` or `max_length`."""
        found = (getattr(marker, name, None) for marker in self.markers)
        return next((value for value in found if value is not None), default)

    def sorted_if_keyed_by_id(self, table: dict[str, Any]) -> dict[str, Any]:
        """A table keyed by ids is sorted, so that the order of its lines cannot change a run."""
        return dict(sorted(table.items())) if self.key and self.key.ref else table

    def union_member(self, table: Any) -> "FieldSpec":
        """The member of a union that a table is: known by its `kind`, or else by its first key."""
        for spec in map(spec_of, self.models if isinstance(table, dict) else ()):
            if "kind" in self.fields:
                if table.get("kind") in list(spec.child("kind").words):
                    return spec
            elif next(iter(spec.fields)) in table:
                return spec
        return self

    def describe_allowed(self) -> str:
        """What may be written here, as the end of a sentence."""
        if tuple in self.types and self.item:
            each = self.item.describe_allowed()
            if PerLevel() in self.markers:
                return f"{each}, or a list with one for each level (at most {self._max_length})"
            least = self.constraint("min_length", 0)
            size = f"{least} to {self._max_length}" if least else f"at most {self._max_length}"
            return f"a list ({size}), each {each}" if self._max_length else f"a list, each {each}"
        if self.key and self.item:
            return (
                f"a table that gives {self.key.describe_allowed()} → {self.item.describe_allowed()}"
            )
        if self.models:
            return self._describe_table()
        if self.ref and (kind := self.ref.kind):
            return f"the id of {'an' if kind[0] in 'aeiou' else 'a'} {kind}"
        if self.ref and not self.words:
            return "an entry, as `KIND.ID`"
        if self.words:
            words = [f'"{word}"' for word in self.words]
            other = f", or `{self.ref.among[0]}.ID`" if self.ref else ""
            return f"one of {', '.join(words[:20])}{', ...' * (len(words) > 20)}{other}"
        return self._describe_scalar()

    @property
    def _max_length(self) -> Any:
        return self.constraint("max_length")

    def _describe_table(self) -> str:
        """An example with the table's required keys, or else its first."""
        model = self.models[0]
        keys = attribute_names(model)
        needed = [key for key, name in keys.items() if model.model_fields[name].is_required()]
        example = ", ".join(f"{key} = ..." for key in needed[:3] or list(keys)[:1])
        return f"a table such as {{ {example} }}"

    def _describe_scalar(self) -> str:
        if PackFile() in self.markers:
            return "the path of a file in the pack"
        if {bool, float, str} <= self.types:
            return "a number, text, true or false"
        if self.only_true:
            return "true"
        if bool in self.types:
            return "true or false"
        if str in self.types:
            if pattern := self.constraint("pattern"):
                return f"text that matches {pattern}"
            if self._max_length == 1:
                return "one character, in quotes"
            size = f"{self.constraint('min_length', 0)} to {self._max_length}"
            return f"text of {size} characters" if self._max_length else "text"
        noun = "a number" if float in self.types else "a whole number"
        least, most = self.constraint("ge"), self.constraint("le")
        return noun if None in (least, most) else f"{noun} from {least:.10g} to {most:.10g}"


@cache
def spec_of(model: type[Model]) -> FieldSpec:
    return _add_annotation(FieldSpec(), model)


def _add_annotation(spec: FieldSpec, annotation: Any) -> FieldSpec:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        for marker in parts[1:]:
            spec.markers += marker.metadata if isinstance(marker, FieldInfo) else [marker]
        _add_annotation(spec, parts[0])
    elif origin in (Union, UnionType):
        for part in parts:
            _add_annotation(spec, part)
    elif origin is Literal:
        spec.words |= dict.fromkeys(part for part in parts if isinstance(part, str))
        spec.only_true |= parts[0] is True
    elif origin is tuple:
        spec.types.add(tuple)
        spec.item = _add_annotation(spec.item or FieldSpec(), parts[0])
    elif origin is dict:
        spec.types.add(dict)
        spec.key = _add_annotation(spec.key or FieldSpec(), parts[0])
        spec.item = _add_annotation(spec.item or FieldSpec(), parts[1])
    elif isinstance(annotation, type):
        spec.types.add(annotation)
        if issubclass(annotation, Model):
            spec.models.append(annotation)
            spec.fields = _field_specs(*spec.models)
    return spec


@cache
def _field_specs(*models: type[Model]) -> dict[str, FieldSpec]:
    """Cached, since most entries hold the same few parts."""
    fields: dict[str, FieldSpec] = {}
    for model in models:
        for name, info in model.model_fields.items():
            inner = fields.setdefault(info.alias or name, FieldSpec())
            inner.markers += info.metadata
            inner.default = None if info.is_required() else info.default
            _add_annotation(inner, info.annotation)
    return fields


@cache
def attribute_names(model: type[Model]) -> dict[str, str]:
    """A model's attribute names, by the keys that packs write."""
    return {info.alias or name: name for name, info in model.model_fields.items()}
