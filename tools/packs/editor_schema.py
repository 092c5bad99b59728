"""The JSON Schema with which editors check a pack's files, `extends` and patches included."""

import json
from typing import Any

from data.introspection import FieldSpec, attribute_names, spec_of
from data.loading.kinds import KINDS, fixed_ids, is_shared
from data.loading.tables.leaving_out import ONLY_IF
from data.schema.fields import Model, PackFile, PerLevel
from data.schema.manifest import Manifest
from tools.packs.field_docs import field_docs
from tools.packs.titles import title_of

Schema = dict[str, Any]

_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_SCALAR_TYPES = ((bool, "boolean"), (float, "number"), (int, "integer"))
_TEXT: Schema = {"type": "string"}
_SETTING: Schema = {"$ref": "#/definitions/SettingUse"}
_ONLY_IF: Schema = {
    "anyOf": [{"type": "boolean"}, _SETTING],
    "description": "If false, this is left out, with all in the pack that names it.",
}


def schema_text(manifest: bool = False) -> str:
    return json.dumps(manifest_schema() if manifest else content_schema(), indent=1) + "\n"


def manifest_schema() -> Schema:
    builder = _SchemaBuilder(takes_settings=False)
    body = builder.table(spec_of(Manifest), partial=False)
    return _document("Lanternhold pack.toml", body, builder.definitions)


def content_schema() -> Schema:
    builder = _SchemaBuilder(takes_settings=True)
    ids = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
    removable = [kind for kind in KINDS if not fixed_ids(kind) and not is_shared(kind)]
    properties = {kind: builder.kind(kind, patch=False) for kind in KINDS}
    patches = {kind: builder.kind(kind, patch=True) for kind in KINDS}
    properties["patch"] = _closed_object(patches) | {"description": "Changes existing entries."}
    properties["remove"] = _closed_object(dict.fromkeys(removable, ids))
    return _document("Lanternhold pack content", _closed_object(properties), builder.definitions)


def _document(title: str, body: Schema, definitions: Schema) -> Schema:
    # Draft 7 is the newest that the common TOML editors read in full.
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": title}
    return head | body | {"definitions": definitions}


def _closed_object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


class _SchemaBuilder:
    """A `partial` table is laid over another, so it may leave keys out and use operations."""

    def __init__(self, takes_settings: bool) -> None:
        self.definitions: Schema = {}
        self._takes_settings = takes_settings
        if takes_settings:
            self.definitions["SettingUse"] = _closed_object({"setting": _TEXT}) | {
                "required": ["setting"],
                "description": "The value of one of the settings in pack.toml.",
            }

    def kind(self, kind: str, patch: bool) -> Schema:
        spec = KINDS[kind]
        if is_shared(kind):
            return self.table(spec, partial=True)
        if patch or fixed_ids(kind):
            whole = self.table(spec, partial=True)
            for part in whole.get("properties", {}).values() or [whole["additionalProperties"]]:
                self._allow_only_if(part)
            return whole
        entry = spec.child("")
        table = self.table(entry, partial=True)
        self._allow_only_if(table)
        table["properties"]["extends"] = _TEXT | {"description": f"The {kind} to start from."}
        if required := _required_keys(entry):
            table["anyOf"] = [{"required": required}, {"required": ["extends"]}]
        return {"type": "object", "additionalProperties": table}

    def _allow_only_if(self, schema: Schema) -> None:
        if name := schema.get("allOf", [schema])[0].get("$ref"):
            schema = self.definitions[name.rpartition("/")[2]]
        if "properties" in schema:
            schema["properties"][ONLY_IF] = _ONLY_IF

    def table(self, spec: FieldSpec, partial: bool) -> Schema:
        if spec.key and spec.item:
            names = {"propertyNames": self._plain_value(spec.key)}
            return {
                "type": "object",
                "additionalProperties": self.field(spec.item, partial),
            } | names
        table = _closed_object(
            {key: self.field(inner, partial) for key, inner in spec.fields.items()}
        )
        for model in spec.models:
            table["description"] = " ".join((model.__doc__ or "").split())
            for key, name in attribute_names(model).items():
                if description := field_docs(model).get(name):
                    table["properties"][key] = _with_description(
                        table["properties"][key], description
                    )
        return (
            table | {"required": _required_keys(spec)}
            if not partial and _required_keys(spec)
            else table
        )

    def field(self, spec: FieldSpec, partial: bool) -> Schema:
        value = self.value(spec, partial)
        operations: Schema = {}
        if {int, float} & (spec.item.types if tuple in spec.types and spec.item else spec.types):
            operations["scale"] = {
                "anyOf": [{"type": "number"}, _SETTING],
                "description": "Multiplies the old value.",
            }
        if tuple in spec.types and spec.item:
            item = self.value(spec.item, partial=False)
            one_or_many = {"anyOf": [item, {"type": "array", "items": item}]}
            operations |= {"append": one_or_many, "drop": one_or_many}
        return {"anyOf": [value, _closed_object(operations)]} if partial and operations else value

    def value(self, spec: FieldSpec, partial: bool) -> Schema:
        if len(spec.models) == 1 and spec.fields.keys() != spec_of(spec.models[0]).fields.keys():
            return self.table(spec, partial)
        if spec.models:
            members = [self._reference(model, partial) for model in spec.models]
            return members[0] if len(members) == 1 else {"anyOf": members}
        if spec.is_table:
            return self.table(spec, partial)
        if tuple in spec.types and spec.item:
            item = self.value(spec.item, partial=False)
            array = {"type": "array", "items": item} | _length_limits(spec, "Items")
            return {"anyOf": [item, array]} if PerLevel() in spec.markers else array
        plain = self._plain_value(spec)
        return {"anyOf": [plain, _SETTING]} if self._takes_settings else plain

    def _plain_value(self, spec: FieldSpec) -> Schema:
        if {bool, float, str} <= spec.types:
            return {"type": ["boolean", "number", "string"]}
        if spec.only_true:
            return {"enum": [True]}
        if spec.words and spec.ref:
            return {"anyOf": [{"enum": list(spec.words)}, {"pattern": f"^{spec.ref.among[0]}[.]"}]}
        if spec.words:
            return {"enum": list(spec.words)}
        for kind, name in _SCALAR_TYPES:
            if kind in spec.types:
                bounds = {word: spec.constraint(mark) for mark, word in _BOUNDS.items()}
                return {"type": name} | {k: v for k, v in bounds.items() if v is not None}
        pattern = {"pattern": spec.constraint("pattern")} if spec.constraint("pattern") else {}
        return (
            _TEXT
            if PackFile() in spec.markers
            else _TEXT | _length_limits(spec, "Length") | pattern
        )

    def _reference(self, model: type[Model], partial: bool) -> Schema:
        name = title_of(model) + "Change" * partial
        if name not in self.definitions:
            self.definitions[name] = self.table(spec_of(model), partial)
        return {"$ref": f"#/definitions/{name}"}


def _with_description(schema: Schema, description: str) -> Schema:
    """Draft 7 ignores whatever stands beside a `$ref`."""
    body = {"allOf": [schema]} if "$ref" in schema else schema
    return body | {"description": " ".join(description.split())}


def _required_keys(spec: FieldSpec) -> list[str]:
    return [
        key
        for model in spec.models
        for key, name in attribute_names(model).items()
        if model.model_fields[name].is_required()
    ]


def _length_limits(spec: FieldSpec, unit: str) -> Schema:
    found = {f"{end}{unit}": spec.constraint(f"{end}_length") for end in ("min", "max")}
    return {word: length for word, length in found.items() if length is not None}
