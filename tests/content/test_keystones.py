"""A keystone has a price that is felt, and cards that pull apart are not dealt together."""

import pytest

from components.checkpoint import Start
from game.testing import Arena
from systems import AimSystem, RecoverySystem, SkillSystem
from systems.draft import pool, weights


def test_blood_magic_costs_the_mage_over_a_third_of_his_health_in_a_minute():
    skills = [(f"skill.{name}", 3) for name in ("fireball", "frost_nova", "lightning", "slash")]
    arena = Arena(plain=False, hero="mage", start=Start(build=[*skills, ("perk.blood_magic", 1)]))
    arena.spawn("slime", 20)
    for _ in range(600):
        arena.skip(5 / 60)
        arena.run(RecoverySystem, AimSystem, SkillSystem)
    share = arena.view.health.share
    arena.close()

    assert 1 / 3 < share < 2 / 3


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("rooted", "moving_target"),
        ("long_shot", "point_blank"),
        ("berserker", "perfect_focus"),
        ("child_of_night", "hearthbound"),
        ("guttering_flame", "brimming"),
        ("deep_breath", "weapon_master"),
    ],
)
def test_opposite_cores_exclude_each_other(one, other):
    arena = Arena(stage="open_field", start=Start(level=5, build=()))
    before = f"perk.{other}" in pool.legal(arena.view.hero)
    arena.grant(f"perk.{one}")
    after = f"perk.{other}" in pool.legal(arena.view.hero)
    arena.close()

    assert (before, after) == (True, False)


def test_damage_at_low_health_is_dealt_less_to_a_healer(content):
    def weight(hero):
        arena = Arena(plain=False, hero=hero)
        found = weights.card_weights(arena.view.hero, ["perk.berserker"])["perk.berserker"]
        arena.close()
        return found

    assert weight("paladin") == weight("warrior") * content.rules.draft.against_bias
