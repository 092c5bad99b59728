import json

import numpy as np
import pytest

from components.choices import Answer, PendingChoices, PushOnChoice, ReviveChoice
from components.events import MonstersSpawned, WaveEnded
from components.loot import LandmarkTimers
from components.units import NEVER, ticks
from components.waves import WaveState
from game import (
    Start,
)
from game.testing import Arena, edited
from systems import (
    ContinuousSpawnSystem,
    DespawnSystem,
    ReviveSystem,
    SpawnSystem,
    WaveSystem,
)
from systems.loot import drops
from systems.waves import wave_plan


def unbeatable(content=None, **config):
    arena = Arena(content, waves=True, **config)
    arena.view.hero.invulnerable_until = NEVER
    arena.the(LandmarkTimers).due = dict.fromkeys(arena.content.landmark, NEVER)
    return arena


def hurry(arena, until, kills=True, spare=(), most=4000):
    """Runs only the systems that bring monsters, four times a second, and kills what comes."""
    for _ in range(most):
        if until():
            return
        arena.skip(0.25)
        arena.run(ContinuousSpawnSystem, *[SpawnSystem] * 20, WaveSystem)
        monsters = arena.view.monsters
        if kills:
            monsters.mark_dead(np.isin(monsters.rank, spare, invert=True).nonzero()[0])
            arena.run(DespawnSystem)
    raise AssertionError("it never happened")


def test_all_of_a_waves_groups_come_in_their_order_and_then_it_pays():
    arena = unbeatable(start=Start(wave=4, build=()))
    planned = [(g.monster, len(g.x)) for groups in wave_plan.arrivals(4) for g in groups]

    hurry(arena, lambda: arena.told(WaveEnded))

    assert [(e.group.monster, len(e.group.x)) for e in arena.told(MonstersSpawned)] == planned
    assert arena.view.progression.gold == 100


def test_a_wave_ends_after_sixty_seconds_and_the_rest_stay():
    arena = unbeatable()

    hurry(arena, lambda: arena.told(WaveEnded), kills=False)

    assert arena.game.tick / 60 == pytest.approx(60, abs=1)
    assert arena.view.monsters.count > 30


def test_an_empty_field_brings_the_next_group_at_once(content):
    arena = unbeatable()

    hurry(arena, lambda: arena.told(WaveEnded))

    assert (
        arena.game.tick / 60 < content.wave["dusk"].interval * content.wave["dusk"].arrivals * 0.7
    )


def test_a_boss_wave_waits_for_its_boss_and_a_rest_follows():
    arena = unbeatable(start=Start(wave=5, build=()))
    hurry(arena, lambda: arena.game.tick > ticks(120), spare=[3])
    assert not arena.told(WaveEnded)

    hurry(arena, lambda: arena.told(WaveEnded))
    ended = arena.game.tick
    hurry(arena, lambda: arena.view.waves.number == 6)

    assert (arena.game.tick - ended) / 60 == pytest.approx(
        arena.content.rules.waves.rest_seconds, abs=0.5
    )


def test_an_elite_wave_ends_with_a_draft():
    arena = unbeatable(start=Start(wave=3, build=()))

    hurry(arena, lambda: arena.told(WaveEnded))

    assert list(arena.the(PendingChoices).drafts) == ["elite_wave"]


def at_the_last_boss(wave=10):
    arena = unbeatable(start=Start(wave=wave, build=()))
    hurry(
        arena,
        lambda: (
            arena.view.bosses()
            and not (arena.view.waves.arrivals or arena.view.waves.pending_spawns)
        ),
        spare=[3, 4],
    )
    arena.view.hero.invulnerable_until = 0
    return arena, arena.view.bosses()[0][0]


def test_a_hero_who_dies_on_the_same_tick_as_the_last_boss_has_won():
    arena, boss = at_the_last_boss()
    arena.hit(boss, damage=1e9)
    arena.hurt(1e9)

    arena.play(1)
    assert arena.choice == PushOnChoice()
    arena.answer(Answer("leave"))

    assert arena.game.outcome == "won"


def test_a_hero_who_dies_with_an_earlier_boss_gets_the_kill_and_the_revive():
    arena, boss = at_the_last_boss(5)
    arena.view.progression.gold = 500
    arena.hit(boss, damage=1e9)
    arena.hurt(1e9)

    arena.play(1)

    assert isinstance(arena.choice, ReviveChoice)
    assert arena.view.run_stats.kills == 1


def test_pushing_on_brings_more_waves_and_a_later_death_is_still_a_win():
    arena, boss = at_the_last_boss()
    arena.hit(boss, damage=1e9)
    arena.play(1)
    arena.answer(Answer("accept"))

    hurry(arena, lambda: arena.view.waves.number == 13)
    arena.view.progression.gold = arena.view.health.current = 0
    arena.run(ReviveSystem)

    assert (arena.game.outcome, arena.game.result().wave) == ("won", 13)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["survival", "horde"])
@pytest.mark.parametrize("wave", [11, 200, 10_000])
def test_late_waves_still_spawn_and_no_number_overflows(mode, wave):
    arena = Arena(plain=False, waves=True, mode=mode, start=Start(wave=wave, level=200))
    arena.view.hero.invulnerable_until, arena.view.position.x = NEVER, 100

    with np.errstate(all="raise", under="ignore"):
        arena.play(6)

    monsters = arena.view.monsters
    assert monsters.count > 0
    assert np.isfinite(monsters.health).all() and np.isfinite(monsters.attack).all()
    assert json.loads(arena.game.result().model_dump_json())["wave"] == wave


def test_continuous_spawning_has_no_rests_and_hybrid_has_both_kinds(content):
    horde = unbeatable(mode="horde", start=Start(wave=5, build=()))
    hurry(horde, lambda: horde.told(WaveEnded), spare=[3])
    assert horde.told(WaveEnded)[0].rest is False
    assert horde.game.tick / 60 == pytest.approx(60, abs=1)

    hybrid = unbeatable(edited(content, {"mode.survival": {"spawning": "hybrid"}}))
    planned = sum(map(len, wave_plan.arrivals(1)))
    hurry(hybrid, lambda: hybrid.told(WaveEnded))
    assert hybrid.view.waves.streamed > 0
    assert len(hybrid.told(MonstersSpawned)) > planned


def test_a_sieges_wave_lasts_until_all_are_dead_and_then_pays_heals_and_gathers(siege):
    night, wave = siege.the(WaveState), wave_plan.wave_at(1)
    night.number, night.wave = 1, wave
    straggler = siege.spawn("slime", 300, speed=0)
    drops.drop_pickups("gem", np.array([300.0]), np.array([0.0]), 10)
    siege.view.health.current, scrap = 10, siege.view.siege.scrap
    siege.skip(2 * siege.content.rules.waves.seconds)
    siege.run(WaveSystem)
    assert night.wave

    siege.view.monsters.mark_dead(siege.view.monsters.row(straggler))
    siege.run(DespawnSystem, WaveSystem)

    assert (night.wave, siege.view.siege.scrap) == (None, scrap + wave.scrap)
    assert siege.health() == pytest.approx(10 + 100 * siege.content.rules.siege.rest_heal)
    assert siege.view.pickups.pulled.all()
