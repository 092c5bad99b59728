import math

import pytest

from components import Velocity
from components.config import STICK
from components.events import Dashed
from game.testing import Arena
from systems import AimSystem, ControlSystem


def test_a_diagonal_is_no_faster_than_a_straight_line(arena):
    arena.press(move_x=-STICK, move_y=STICK)
    arena.play(1)

    assert math.hypot(*arena.position()) == pytest.approx(100)


def test_half_a_push_is_half_the_speed(arena):
    arena.press(move_y=STICK // 2)
    arena.play(1)

    assert arena.position() == pytest.approx((0, 50))


def test_a_dash_carries_the_hero_unhurt_and_then_cools_down(arena):
    arena.press(move_x=-STICK, dash=True)
    arena.play(1 / 60)
    arena.press(dash=True)
    arena.hurt(10)
    arena.play(2.4)

    assert arena.position() == pytest.approx((-60, 0))
    assert arena.health() == 100
    assert len(arena.told(Dashed)) == 1
    arena.play(0.2)
    assert len(arena.told(Dashed)) == 2


def test_a_stun_holds_the_hero_until_a_dash_breaks_it(arena):
    arena.grant("status.stunned")
    arena.press(move_x=STICK)
    arena.play(0.2)
    assert arena.position() == (0, 0)

    arena.press(dash=True)
    arena.run(ControlSystem)

    assert not arena.has(arena.hero, "stunned")


def test_an_anchored_hero_stays_put_and_parries():
    arena = Arena(anchored=True)
    cultist = arena.spawn("cultist", x=30, speed=0, cast_at=0)
    arena.cast("hex", by=cultist)
    arena.play(0.6)
    assert arena.view.shots.count == 1

    arena.press(move_x=STICK, dash=True)
    arena.play(0.5)

    assert arena.position() == (0, 0)
    assert arena.told(Dashed) == [Dashed(parry=True)]
    assert arena.view.shots.count == 0
    assert arena.position(cultist)[0] > 50
    assert arena.health() == 100


def test_pushing_through_a_monster_is_slower(arena):
    arena.spawn("slime", x=5)
    arena.press(move_x=STICK)

    arena.run(AimSystem, ControlSystem)

    assert arena.of(arena.hero, Velocity).x == 100 * (1 - arena.content.rules.hero.wading)
