"""Attacks aim only at what is lit, and hurt whatever they touch."""

import pytest

from components.events import MonstersDamaged, SkillCast
from systems import AimSystem, LightSystem

SKILLS = {
    "bolt": {"shape": {"kind": "projectile"}, "damage": 5, "range": 400},
    "seeker": {"shape": {"kind": "projectile", "homing": True}, "damage": 5, "range": 400},
    "arc": {"shape": {"kind": "chain", "bounces": 5}, "damage": 5, "range": 400},
    "rain": {"shape": {"kind": "nova", "at": "random", "radius": 5, "count": 8}, "damage": 5},
    "blast": {"shape": {"kind": "nova", "radius": 200}, "damage": 5},
}


@pytest.fixture
def dusk(arena_with):
    """The hero stands just too far back for their glow to pass the front."""
    arena = arena_with(skills=SKILLS, stage="open_field")
    arena.view.light.oil = 1
    arena.front = arena.view.light.front = arena.view.stage.light.full_front
    arena.view.position.x = arena.front - arena.view.stage.light.glow - 5
    return arena


def dummy(arena, past_front, y=0, monster="slime"):
    return arena.spawn(monster, arena.front + past_front, y, health=1000, speed=0, cast_at=0)


def hurt(arena):
    return {entity for event in arena.told(MonstersDamaged) for entity in event.entities.tolist()}


@pytest.mark.parametrize("skill", SKILLS)
def test_no_skill_is_cast_at_a_monster_in_the_dark(dusk, skill):
    dummy(dusk, 20)
    dusk.grant(f"skill.{skill}")
    dusk.play(1)
    assert not dusk.told(SkillCast)

    dummy(dusk, -5, 30)
    dusk.play(0.5)
    assert dusk.told(SkillCast)


@pytest.mark.parametrize("skill", ["arc", "rain"])
def test_chains_and_random_strikes_keep_to_the_light(dusk, skill):
    lit, _ = {dummy(dusk, -5), dummy(dusk, -5, 30)}, dummy(dusk, 20)

    dusk.grant(f"skill.{skill}")
    dusk.play(1)

    assert hurt(dusk) == lit


def test_a_homing_shot_ignores_a_nearer_monster_in_the_dark(dusk):
    lit, _ = dummy(dusk, -200, 100), dummy(dusk, 25, 40)
    dusk.run(LightSystem)

    dusk.cast("seeker", at=dummy(dusk, 200, 0))
    dusk.play(2)

    assert hurt(dusk) == {lit}


@pytest.mark.parametrize("skill", ["bolt", "blast"])
def test_shots_and_blasts_hurt_what_they_touch_in_the_dark(dusk, skill):
    dark = dummy(dusk, 30)

    dusk.cast(skill, at=dark)
    dusk.play(1)

    assert hurt(dusk) == {dark}


def test_summons_wait_for_a_monster_to_be_lit(dusk):
    dummy(dusk, 15)
    dusk.cast("spirit_wolves")
    dusk.play(1.5)
    assert dusk.view.minions() and not hurt(dusk)

    lit = dummy(dusk, -20, 80)
    dusk.play(2.5)
    assert lit in hurt(dusk)


def test_only_what_is_lit_can_be_locked_and_a_lock_ends_in_the_dark(dusk):
    lit, dark = dummy(dusk, -5, 100), dummy(dusk, 100)
    for monster, locked in ((dark, 0), (lit, lit)):
        dusk.press(lock=dusk.position(monster))
        dusk.run(AimSystem)
        assert dusk.view.hero.locked == locked

    dusk.press()
    dusk.view.monsters.x[:] += 50
    dusk.run(LightSystem, AimSystem)
    assert dusk.view.hero.locked == 0


def test_the_key_locks_bosses_then_elites_then_the_nearest_and_then_lets_go(dusk):
    far, near = dummy(dusk, -200), dummy(dusk, -30)
    elite, boss = dummy(dusk, -250, 0, "dread_knight"), dummy(dusk, 200, 0, "hollow_king")
    dummy(dusk, 100), dummy(dusk, -40, 0, "gloomling")
    dusk.press(cycle_lock=True)

    locks = []
    for _ in range(6):
        dusk.run(AimSystem)
        locks.append(dusk.view.hero.locked)

    assert locks == [boss, elite, near, far, 0, boss]
