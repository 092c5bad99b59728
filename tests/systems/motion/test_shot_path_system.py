from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.events import MonstersDamaged


def shot(arena_with, **shape):
    skill = {"damage": 1, "range": 1000, "shape": {"kind": "projectile", "aim": "fixed", **shape}}
    arena = arena_with(skills={"shot": skill})
    arena.cast("shot")
    return arena


def test_a_slow_curve_turns_by_its_whole_angle_and_keeps_its_speed(arena_with):
    arena = shot(arena_with, curve=5, speed=10)

    arena.play(18)

    shots = arena.view.shots
    assert (shots.vx[0], shots.vy[0]) == pytest.approx((0, 10), abs=0.1)


def test_gravity_pulls_down_the_screen(arena_with):
    arena = shot(arena_with, gravity=100)

    arena.play(1)

    assert arena.view.shots.vy[0] == pytest.approx(-100)


@settings(max_examples=8)
@given(st.integers(0, 359))
def test_a_shot_stays_on_the_field_while_it_has_rebounds(arena_with, degrees):
    arena = shot(arena_with, direction=degrees, rebounds=100, speed=600)
    shots = arena.view.shots

    for _ in range(8):
        arena.play(0.25)
        assert abs(shots.x[0]) < 345 and abs(shots.y[0]) < 175
        assert hypot(shots.vx[0], shots.vy[0]) == pytest.approx(600)


def test_a_ricochet_never_returns_to_a_monster(arena_with):
    arena = shot(arena_with, bounces=50)
    slimes = [
        arena.spawn("slime", x, y, health=100, speed=0) for x, y in ((50, 0), (80, 20), (60, 60))
    ]

    arena.play(3)

    assert [hit.entities[0] for hit in arena.told(MonstersDamaged)] == slimes
    assert arena.view.shots.count == 0
