import pytest

from components.events import ComboBroken, ComboReached, LandmarkAppeared
from components.units import NEVER


def kill(arena, count):
    for _ in range(count):
        arena.hit(arena.spawn("slime", x=300, coin_chance=0), damage=1e4)
    arena.play(0.1)


def test_a_combo_breaks_after_three_seconds_without_a_kill(arena):
    kill(arena, 6)
    arena.play(2.8)
    assert arena.view.combo.count == 6

    arena.play(0.3)
    assert arena.told(ComboBroken) == [ComboBroken(6)]
    assert arena.view.combo.count == 0


@pytest.mark.parametrize(
    ("kills", "gold", "tiers"), [(4, 1, 0), (5, 1.1, 1), (10, 1.25, 2), (20, 1.5, 3)]
)
def test_each_tier_brings_more_gold(arena, kills, gold, tiers):
    kill(arena, kills)

    assert arena.stat("gold_gain") == pytest.approx(gold)
    assert len(arena.told(ComboReached)) == tiers


def test_fifty_brings_a_rare_drop_once_between_bosses(arena):
    def scrolls():
        return sum(event.landmark == "scroll" for event in arena.told(LandmarkAppeared))

    for _ in range(2):
        arena.view.combo.count, arena.view.combo.breaks_at = 49, NEVER
        kill(arena, 1)
    assert scrolls() == 1

    arena.hit(arena.spawn("hollow_king", x=300), damage=1e9)
    arena.play(0.1)
    kill(arena, 1)
    assert scrolls() == 2
