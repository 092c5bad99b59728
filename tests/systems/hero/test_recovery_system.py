import pytest


def test_mana_returns_up_to_its_maximum(arena):
    arena.view.hero.mana = 0
    arena.play(1)
    assert arena.view.hero.mana == pytest.approx(arena.stat("mana_regen"))

    arena.play(12)
    assert arena.view.hero.mana == 100


def test_the_shield_recharges_only_after_four_seconds_unhurt(arena):
    arena.grant("perk.warding")
    arena.hurt(50)
    arena.play(3.9)
    assert arena.view.hero.shield == 0

    arena.play(5)
    assert arena.view.hero.shield == arena.stat("max_shield") > 0


def test_life_steal_is_paid_out_at_a_limited_rate(arena):
    arena.view.health.current = 10
    arena.view.hero.pending_life_steal = 1e6

    arena.play(3)

    rate = 100 * arena.content.rules.hero.steal_rate
    assert arena.health() == pytest.approx(10 + rate * 1.1)
