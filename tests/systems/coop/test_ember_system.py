import pytest

from components import Position
from components.events import HeroFell, Revived
from components.waves import WaveState
from game import Run, make_config
from game.testing import Arena
from systems import checkpoints
from systems.waves import wave_plan


def fallen_first(gaps, **config):
    """The first hero is down, and a friend stands at each of these distances."""
    arena = Arena(party=["mage"] * len(gaps), **config)
    for hero, gap in zip(arena.heroes, (0, *gaps), strict=True):
        arena.of(hero, Position).x, arena.of(hero, Position).y = -gap, 0
    arena.hurt(5000)
    arena.play(0.02)
    return arena


def test_a_friend_who_stands_by_long_enough_raises_the_fallen():
    arena = fallen_first([20])
    assert arena.told(HeroFell) == [HeroFell(0)]

    arena.play(3.3)
    assert arena.health(arena.hero) == 0
    arena.play(0.3)

    assert arena.health(arena.hero) == 35 and arena.told(Revived) and not arena.view.embers()
    assert [(one.falls, one.raises) for one in arena.game.result().party] == [(1, 0), (0, 1)]


@pytest.mark.parametrize(
    ("gaps", "anchored", "warmth"),
    [([40], False, 0), ([20, 40], False, 2 / 7), ([20, 25], False, 4 / 7), ([90], True, 2 / 7)],
)
def test_each_friend_in_reach_warms_it(gaps, anchored, warmth):
    arena = fallen_first(gaps, anchored=anchored)

    arena.play(1)

    assert arena.view.embers()[0][1].warmth == pytest.approx(warmth, abs=0.04)


def test_an_ember_cools_when_left_and_is_cold_after_the_next_fall():
    arena = fallen_first([20])
    arena.play(2)
    arena.of(arena.heroes[1], Position).x = -100
    arena.play(1)
    assert arena.view.embers()[0][1].warmth == pytest.approx(2 / 7, abs=0.04)

    arena.of(arena.heroes[1], Position).x = -20
    arena.play(5)
    arena.hurt(5000)
    arena.play(0.02)

    assert arena.view.embers()[0][1].warmth < 0.05


def test_a_hero_who_was_down_at_the_checkpoint_is_still_an_ember_and_has_fallen_once():
    arena = fallen_first([100])
    checkpoints.take(2)
    config = make_config(arena.content, party=["mage"], start=arena.game.checkpoint.model_dump())

    with Run(arena.content, config) as run:
        assert [hero.seat for hero, _ in run.view.embers()] == [0]
        run.step(arena.view.controls.input)
        assert run.result().party[0].falls == 1


def test_a_fallen_heros_statuses_still_run_out():
    arena = fallen_first([100])
    arena.grant("status.clutch")
    assert arena.stat("game_speed") < 1

    arena.play(1)

    assert arena.stat("game_speed") == 1


def test_the_fallen_rise_when_a_sieges_wave_is_held():
    arena = fallen_first([100], mode="siege")
    waves = arena.the(WaveState)
    waves.number, waves.wave = 1, wave_plan.wave_at(1)

    arena.play(0.05)

    assert arena.health(arena.hero) >= 50 and not arena.view.embers()
