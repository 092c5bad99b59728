"""Plays every test of every example pack. `pytest -k thorns` picks one."""

import re
from functools import cache
from pathlib import Path

import pytest
import tomli

from data.loading import load
from tools.packs.testing.runner import first_failure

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
def loaded(pack):
    return load([EXAMPLES / pack])


@pytest.mark.parametrize(("pack", "name"), SCENES)
def test_the_scene_passes(pack, name):
    failure = first_failure(loaded(pack), f"{pack}:{name}")

    assert not failure, str(failure)


def test_the_cookbook_has_no_warning():
    assert not list(map(str, loaded("cookbook").warnings))


def test_each_recipe_has_a_test_and_a_row_in_the_docs():
    linked = re.findall(r"cookbook/(\w+\.toml)", (ROOT / "docs/cookbook.md").read_text("utf-8"))

    assert [recipe.name for recipe in RECIPES if not scenes_in(recipe)] == []
    assert {recipe.name for recipe in RECIPES} == set(linked) - {"pack.toml"}
