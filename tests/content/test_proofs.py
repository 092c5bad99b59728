"""Plays the `[test.ID]` scenes in `proofs/`, which show that the base's content does as it says."""

from functools import cache
from pathlib import Path

import pytest
import tomli

from tools.packs.testing.runner import PackTests

PROOFS = Path(__file__).parent / "proofs"
SCENES = [
    name
    for file in sorted(PROOFS.rglob("*.toml"))
    for name in tomli.loads(file.read_text("utf-8")).get("test", ())
]


@cache
def scenes():
    return PackTests(PROOFS)


@pytest.mark.parametrize("name", SCENES)
def test_the_scene_passes(name):
    result = scenes().run(f"proofs:{name}")

    assert result.state == "passed", result.reason
