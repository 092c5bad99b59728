import numpy as np
import pytest

from game import Start
from game.testing import Arena
from systems import PickupSystem, SpotSystem, TriggerSystem, WaveSystem
from systems.rules.night import drops


def after_wave(number, **config):
    arena = Arena(waves=True, start=Start(wave=number, build=()), **config)
    arena.run(WaveSystem)
    arena.view.night.arrivals.clear()
    arena.view.night.warned.clear()
    drops.scatter("gem", np.zeros(1), np.zeros(1), 30)
    arena.run(PickupSystem, WaveSystem)
    return arena


def claim(arena, spot):
    arena.press(spot=spot)
    arena.run(SpotSystem)


def test_a_spot_doubles_a_waves_gold_and_xp_once():
    arena = after_wave(1, spots=True)
    assert arena.view.spot_offers() == ["wave"]

    claim(arena, "wave")
    claim(arena, "wave")

    assert (arena.view.purse.gold, arena.view.purse.xp) == (200, 60)


def test_a_spot_at_a_rest_softens_the_next_wave_only():
    arena = after_wave(5, spots=True)
    arena.run(TriggerSystem)
    claim(arena, "rest")
    arena.skip(8)
    arena.run(WaveSystem, TriggerSystem)
    assert arena.stat("monster_attack") == 0.8

    arena.view.night.arrivals.clear()
    arena.run(WaveSystem, TriggerSystem)

    assert arena.stat("monster_attack") == 1


@pytest.mark.parametrize(("spots", "wait"), [(False, 0), (True, 13)])
def test_nothing_can_be_claimed_without_a_standing_offer(spots, wait):
    arena = after_wave(5, spots=spots)
    arena.skip(wait)
    assert not arena.view.spot_offers()

    claim(arena, "wave")
    claim(arena, "rest")

    assert (arena.view.purse.gold, arena.stat("monster_attack")) == (100, 1)
