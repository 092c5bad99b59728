import pytest

from components.events import WaveCalled, WaveStarted
from data.schema.waves import ScriptedGroup

WALL = (ScriptedGroup(monster="slime", count=10, pattern="wall", at=0),)


def kill_all(arena):
    arena.view.monsters.health[:] = 0
    arena.play(0.5)


def call(arena):
    arena.press(call_wave=True)
    arena.play(1 / 60)
    arena.press()


def test_the_key_does_nothing_until_the_authored_groups_have_come_and_died(in_wave):
    arena = in_wave(groups=WALL)

    for _ in range(8):
        arena.play(0.25)
        call(arena)

    assert arena.view.monsters.count == 10
    assert not arena.told(WaveCalled) and not arena.horde.may_call


def test_then_it_calls_the_next_wave_and_pays_for_each_second_saved(in_wave):
    arena = in_wave(groups=WALL, xp=600, reward=0)
    arena.play(2)
    kill_all(arena)
    arena.crowd("slime", 30)
    gold, lasted = arena.view.progression.gold, (arena.game.tick - arena.view.waves.started) / 60

    call(arena)
    owed = arena.horde.xp_owed + arena.view.monsters.xp.sum() + arena.view.pickups.worth.sum()
    arena.play(0.1)

    [called] = arena.told(WaveCalled)
    saved = arena.content.rules.waves.seconds - lasted
    assert called.gold == pytest.approx(saved * arena.rules.horde.call_gold, abs=1)
    assert arena.view.progression.gold == gold + called.gold
    assert [event.number for event in arena.told(WaveStarted)] == [1, 2]
    assert owed >= 600 - 1e-6, "a wave that is called early loses none of its XP"


def test_uncalled_an_empty_wave_lasts_its_full_time(in_wave):
    arena = in_wave()
    arena.play(1)
    arena.skip(arena.content.rules.waves.seconds - 2)

    arena.play(0.5)
    assert arena.view.waves.number == 1 and arena.horde.may_call
    arena.play(1)
    assert arena.view.waves.number == 2


def test_a_boss_wave_waits_for_its_boss(in_wave):
    arena = in_wave(boss="boss", boss_at=0)
    arena.play(2)
    arena.skip(arena.content.rules.waves.seconds)

    arena.play(0.5)
    call(arena)
    assert arena.view.bosses() and arena.view.waves.number == 1 and not arena.told(WaveCalled)
    kill_all(arena)
    assert arena.view.waves.number == 2


def test_a_mode_with_no_waves_has_none_to_call(in_wave):
    arena = in_wave({"mode.survival": {"spawning": "continuous"}})
    arena.play(2)
    kill_all(arena)

    call(arena)

    assert not arena.told(WaveCalled)
