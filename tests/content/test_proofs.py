"""The base's content does what its scenes say, and no part of a card goes unnoticed by them."""

from contextlib import closing

import pytest

from game.testing import base_content
from tests.content.effects.fight import changed
from tests.content.effects.parts import parts
from tests.content.scenes import SCENES, proofs, scenes_of
from tools.packs.testing import steps
from tools.packs.testing.playing import PlayedTest, StepError

KINDS = ("hero", "skill", "perk", "enhancement", "set", "buff", "mutator", "innate", "relic")
KINDS += ("pact",)
KINDS += ("gear", "gear_set", "depth_rule")
PROVED = [
    key
    for kind in KINDS
    for name in getattr(base_content(), kind, ())
    if scenes_of(key := f"{kind}.{name}")
]


@pytest.mark.parametrize("name", SCENES)
def test_the_scene_passes(name):
    result = proofs().run(f"proofs:{name}")

    assert result.state == "passed", result.reason


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "without"),
    [
        pytest.param(key, without, id=f"{key} {part}")
        for key in PROVED
        for part, without in parts(base_content().entry(key))
    ],
)
def test_a_scene_fails_without_any_one_part(key, without):
    content = changed(proofs().loaded.content, key, **without)

    with pytest.raises(StepError):
        for name in scenes_of(key):
            scene = content.test[f"proofs:{name}"]
            played = PlayedTest.begin(content, scene)
            with closing(played.arena):
                for step in scene.steps:
                    steps.do(played, step)
