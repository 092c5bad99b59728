"""Plays every test of every example pack. `pytest -k thorns` picks one."""

import re
from functools import cache
from pathlib import Path

import pytest
import tomli

from tools.packs.testing.runner import PackTests

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "examples" / "packs"
RECIPES = sorted(path for path in (EXAMPLES / "cookbook").glob("*.toml") if path.stem != "pack")


def scenes_in(file):
    return list(tomli.loads(file.read_text("utf-8")).get("test", ()))


SCENES = [
    (pack.name, name)
    for pack in sorted(EXAMPLES.iterdir())
    for file in sorted(pack.rglob("*.toml"))
    for name in scenes_in(file)
]


@cache
def scenes_of(pack, with_others=False):
    return PackTests(EXAMPLES / pack, sorted(EXAMPLES.iterdir()) if with_others else ())


@pytest.mark.parametrize(("pack", "name"), SCENES)
def test_the_scene_passes(pack, name):
    result = scenes_of(pack).run(f"{pack}:{name}")
    if result.state == "skipped":
        result = scenes_of(pack, with_others=True).run(f"{pack}:{name}")

    assert result.state == "passed", result.reason


def test_the_cookbook_has_no_warning():
    assert not list(map(str, scenes_of("cookbook").loaded.warnings))


def test_each_recipe_has_a_test_and_a_row_in_the_docs():
    linked = re.findall(r"cookbook/(\w+\.toml)", (ROOT / "docs/cookbook.md").read_text("utf-8"))

    assert [recipe.name for recipe in RECIPES if not scenes_in(recipe)] == []
    assert {recipe.name for recipe in RECIPES} == set(linked) - {"pack.toml"}
