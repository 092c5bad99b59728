import numpy as np

from game.testing import Arena, edited
from systems import ContinuousSpawnSystem, DespawnSystem, SpawnSystem, WaveSystem
from systems.waves.continuous_spawn_system import cap, interval


def test_the_hordes_pace_and_cap(content):
    stream = content.mode["horde"].stream

    assert [interval(stream, minutes) for minutes in (0, 10, 15, 60)] == [2, 1, 0.5, 0.5]
    assert cap(stream, 0) == 10
    assert cap(stream, 60) == cap(stream, 10_000) >= 2000


def test_groups_stop_at_the_cap_and_come_again_below_it(content):
    arena = Arena(edited(content, {"wave.dusk": {"groups": ()}}), waves=True, mode="horde")

    def wait(seconds):
        for _ in range(seconds * 2):
            arena.skip(0.5)
            arena.run(WaveSystem, ContinuousSpawnSystem, SpawnSystem)
        return arena.view.waves.streamed

    for _ in range(30):
        arena.spawn("slime")
    assert wait(10) == 0
    arena.view.monsters.mark_dead(np.arange(30))
    arena.run(DespawnSystem)
    assert wait(5) > 0


def test_on_a_stage_the_hordes_floor_does_not_count_toward_the_cap():
    arena = Arena(waves=True, mode="horde", stage="gate_road")
    arena.run(WaveSystem)
    for _ in range(arena.view.waves.wave.floor):
        arena.spawn("slime")

    arena.run(ContinuousSpawnSystem)

    assert arena.view.waves.streamed == 1


def test_in_a_siege_it_stops_with_the_last_arrival_so_that_the_wave_can_end(content):
    streaming = edited(content, {"mode.siege": {"spawning": "hybrid"}})
    arena = Arena(streaming, waves=True, mode="siege")
    arena.view.siege.phase = "ready"
    arena.run(WaveSystem, ContinuousSpawnSystem)
    arena.view.waves.arrivals.clear()
    arena.view.waves.pending_spawns.clear()

    arena.skip(10)
    arena.run(ContinuousSpawnSystem)

    assert arena.view.waves.streamed == 1
