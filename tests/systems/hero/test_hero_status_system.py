import pytest

from components.units import ticks
from systems import HeroStatusSystem


def test_a_buff_lasts_thirty_seconds_of_play(arena):
    arena.grant("buff.attack_up")
    arena.skip(29.9)
    arena.run(HeroStatusSystem)
    assert arena.stat("attack") == pytest.approx(33)

    arena.skip(0.1)
    arena.run(HeroStatusSystem)

    assert arena.stat("attack") == 30


def test_of_two_slows_each_ends_in_its_own_time(arena):
    arena.grant("status.webbed")
    arena.grant("status.chilled")
    speeds = []
    for seconds in (0.5, 1, 2):
        arena.play(seconds)
        speeds.append(arena.stat("move_speed"))

    assert speeds[0] < speeds[1] < speeds[2] == 100


def test_bleeding_hurts_the_hero_through_blocks(arena):
    arena.view.hero.blocks = 1
    arena.grant("status.bleeding")

    arena.play(1)

    assert arena.health() == 100 - arena.content.status["bleeding"].damage
    assert arena.view.hero.blocks == 1


def test_stuns_in_a_row_shorten_and_leave_the_hero_mostly_free(arena):
    held = 0
    for _ in range(ticks(20)):
        arena.grant("status.stunned")
        arena.play(1 / 60)
        held += arena.view.sheet.stunned

    assert 0 < held < ticks(20) * 0.25
