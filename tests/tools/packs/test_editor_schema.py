from pathlib import Path

import pytest
import tomli
from jsonschema import Draft7Validator

from data.loading import BASE_PACK
from data.loading.kinds import KINDS
from tests.data.modded_runs import MANIFEST, TUTORIAL
from tools.packs.editor_schema import content_schema, manifest_schema

ROOT = Path(__file__).parents[3]


@pytest.mark.slow
def test_the_json_schema_accepts_what_modders_write():
    content, manifest = Draft7Validator(content_schema()), Draft7Validator(manifest_schema())
    content.check_schema(content.schema)
    packs = [file.parent for file in (ROOT / "examples").rglob("pack.toml")]
    files = [*BASE_PACK.glob("*.toml"), *(file for pack in packs for file in pack.rglob("*.toml"))]
    texts = [file.read_text("utf-8") for file in files]

    for table in map(tomli.loads, [*texts, MANIFEST, *TUTORIAL]):
        (manifest if "format" in table else content).validate(table)


def test_the_json_schema_refuses_mistakes():
    validator = Draft7Validator(content_schema())

    for text in (
        'monster.a = { extends = "slime", helth = 4 }',
        'monster.a = { name = "A" }',
        'skill.a = { extends = "b", cooldown = [1, 0] }',
        'patch.perk.a.modifiers = [{ stat = "nope", value = 1 }]',
    ):
        assert not validator.is_valid(tomli.loads(text)), text


def test_every_field_has_a_type_that_the_editor_and_the_reference_can_name():
    def untyped(spec, path):
        inner = [*spec.fields.items(), *(("*", one) for one in (spec.key, spec.item) if one)]
        if not (spec.types or spec.words or spec.only_true or inner or spec.ref):
            yield path
        for key, one in inner:
            yield from untyped(one, f"{path}.{key}")

    assert [path for kind, spec in KINDS.items() for path in untyped(spec, kind)] == []


def test_a_switch_that_can_only_be_on_is_accepted():
    perk = {"name": "A", "modifiers": [{"stat": "luck", "value": 1, "when": {"on_hazard": True}}]}

    Draft7Validator(content_schema()).validate({"perk": {"a": perk}})
