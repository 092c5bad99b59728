"""Turns validated `Content` into bytes, and back with no validation.

The bytes are a pickle in which the only names allowed are the schema's classes and
`_restore_model`, so reading one cannot run other code.
"""

import pickle
import sys
from functools import cache
from io import BytesIO
from typing import Any

from data.content import Content
from data.schema.fields import Model

_set = object.__setattr__


def to_snapshot(content: Content) -> bytes:
    stream = BytesIO()
    _Writer(stream).dump(content)
    return stream.getvalue()


def from_snapshot(snapshot: bytes) -> Content:
    """Raises `ValueError` if the bytes are anything else."""
    try:
        content = _Reader(BytesIO(snapshot)).load()
    except Exception as error:  # A bad pickle can raise nearly any.
        raise ValueError(f"not a snapshot of content: {error}") from error
    if not isinstance(content, Content):
        raise ValueError("not a snapshot of content")
    return content


class _Writer(pickle.Pickler):
    """Leaves out defaults and shares the sets of field names, which makes reading quicker."""

    def __init__(self, stream: BytesIO) -> None:
        super().__init__(stream, protocol=5)
        self._name_sets: dict[frozenset[str], set[str]] = {}

    def reducer_override(self, value: Any) -> Any:
        if not isinstance(value, Model):
            return NotImplemented
        kind, fields, written = type(value), vars(value), value.model_fields_set
        changed = {
            name: fields[name]
            for name, default in _defaults(kind).items()
            if fields[name] is not default
        }
        written = self._name_sets.setdefault(frozenset(written), written)
        return _restore_model, (kind, changed, written, value.model_extra)


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """It imports nothing, since `Content` has already imported all the schema."""
        found = vars(sys.modules[module]).get(name) if module.startswith("data.") else None
        if found is _restore_model or (isinstance(found, type) and issubclass(found, Model)):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not part of the schema")


def _restore_model(
    kind: type[Model], changed: dict[str, Any], written: set[str], extra: dict[str, Any] | None
) -> Model:
    model = object.__new__(kind)
    _set(model, "__dict__", _defaults(kind) | changed)
    _set(model, "__pydantic_fields_set__", written)
    _set(model, "__pydantic_extra__", extra)
    _set(model, "__pydantic_private__", None)
    return model


@cache
def _defaults(kind: type[Model]) -> dict[str, Any]:
    """Every field, in order. A required one has pydantic's marker, which no value is."""
    return {name: field.default for name, field in kind.model_fields.items()}
