import pytest

from components.choices import PendingChoices
from game.testing import Arena, edited
from systems import LevelSystem


@pytest.mark.parametrize(
    ("xp", "level"), [(99, 1), (100, 2), (250, 3), (500, 4), (1000, 5), (1574, 5), (1576, 6)]
)
def test_levels_take_their_xp_and_each_owes_a_draft(arena, xp, level):
    arena.view.progression.xp = xp

    arena.run(LevelSystem)

    assert arena.view.progression.level == level
    assert len(arena.the(PendingChoices).drafts) == level - 1


def test_a_mode_may_cap_the_level(content):
    arena = Arena(edited(content, {"mode.survival": {"level_cap": 3}}))
    arena.view.progression.xp = 1e9

    arena.run(LevelSystem)

    assert arena.view.progression.level == 3


def test_a_mutator_may_cap_the_level(content):
    arena = Arena(content, mutators=["short_wick"])
    arena.view.progression.xp = 1e9

    arena.run(LevelSystem)

    assert arena.view.progression.level == content.mutator["short_wick"].level_cap


def test_three_shards_level_a_skill(arena):
    arena.grant("skill.fireball")
    for shards, level in ((2, 1), (3, 2)):
        arena.view.progression.shards = shards
        arena.run(LevelSystem)
        assert arena.view.build.levels == {"skill.fireball": level}

    assert arena.view.progression.shards == 0
