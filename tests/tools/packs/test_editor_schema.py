import re
from pathlib import Path

import pytest
import tomli
from jsonschema import Draft7Validator

from data.loading import BASE_PACK
from tools.packs.editor_schema import content_schema, manifest_schema

ROOT = Path(__file__).parents[3]


@pytest.mark.slow
def test_the_json_schema_accepts_what_modders_write():
    content, manifest = Draft7Validator(content_schema()), Draft7Validator(manifest_schema())
    content.check_schema(content.schema)
    packs = [file.parent for file in (ROOT / "examples").rglob("pack.toml")]
    files = [*BASE_PACK.glob("*.toml"), *(file for pack in packs for file in pack.rglob("*.toml"))]
    manual = (ROOT / "docs" / "modding.md").read_text("utf-8")
    texts = [file.read_text("utf-8") for file in files]

    for table in map(tomli.loads, texts + re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)):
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
