import numpy as np
import pytest

from game import Start
from game.testing import Arena
from systems import AdRewardSystem, PickupSystem, TriggerSystem, WaveSystem
from systems.loot import drops


def after_wave(number, **config):
    arena = Arena(waves=True, start=Start(wave=number, build=()), **config)
    arena.run(WaveSystem)
    arena.view.waves.arrivals.clear()
    arena.view.waves.pending_spawns.clear()
    drops.drop_pickups("gem", np.zeros(1), np.zeros(1), 30)
    arena.run(PickupSystem, WaveSystem)
    return arena


def claim(arena, spot):
    arena.press(spot=spot)
    arena.run(AdRewardSystem)


def test_a_spot_doubles_a_waves_gold_and_xp_once():
    arena = after_wave(1, spots=True)
    assert arena.view.ad_offers() == ["wave"]

    claim(arena, "wave")
    claim(arena, "wave")

    assert (arena.view.progression.gold, arena.view.progression.xp) == (200, 60)


def test_a_spot_at_a_rest_softens_the_next_wave_only():
    arena = after_wave(5, spots=True)
    arena.run(TriggerSystem)
    claim(arena, "rest")
    arena.skip(8)
    arena.run(WaveSystem, TriggerSystem)
    assert arena.stat("monster_attack") == 0.8

    arena.view.waves.arrivals.clear()
    arena.run(WaveSystem, TriggerSystem)

    assert arena.stat("monster_attack") == 1


@pytest.mark.parametrize(("spots", "wait"), [(False, 0), (True, 13)])
def test_nothing_can_be_claimed_without_a_standing_offer(spots, wait):
    arena = after_wave(5, spots=spots)
    arena.skip(wait)
    assert not arena.view.ad_offers()

    claim(arena, "wave")
    claim(arena, "rest")

    assert (arena.view.progression.gold, arena.stat("monster_attack")) == (100, 1)
