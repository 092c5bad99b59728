import pytest

from systems.combat import hero_health


@pytest.mark.parametrize(("health", "price", "left"), [(50, 20, 30), (50, 500, 1), (0.5, 5, 0.5)])
def test_a_price_in_health_never_kills_and_never_heals(arena, health, price, left):
    arena.view.health.current = health

    hero_health.pay_health(arena.view.hero, price)

    assert arena.health() == left


@pytest.mark.parametrize(("health", "healed"), [(0, 0), (50, 80), (90, 100)])
def test_healing_stops_at_the_maximum_and_raises_nobody(arena, health, healed):
    arena.view.health.current = health

    hero_health.heal(arena.view.hero, 30)

    assert arena.health() == healed


def test_a_shield_grows_only_so_far_past_its_maximum(arena):
    spare = arena.stat("max_health") * arena.content.rules.hero.overshield

    hero_health.add_shield(arena.view.hero, 10_000)

    assert arena.view.hero.shield == arena.stat("max_shield") + spare


def test_a_short_guard_does_not_cut_a_long_one_short(arena):
    hero = arena.view.hero

    for seconds in (2, 1):
        hero_health.make_invulnerable(hero, seconds)

    assert hero.invulnerable_until == hero.hit_immune_until == arena.game.tick + 120


@pytest.mark.parametrize(("health", "paid", "left"), [(50, True, 30), (21, False, 21)])
def test_a_cost_in_health_is_paid_in_full_or_not_at_all(holding, health, paid, left):
    arena = holding(modifiers=[{"stat": "health_pays", "op": "override", "value": 1}])
    arena.view.health.current = health

    assert (hero_health.pay_mana(arena.view.hero, 20), arena.health()) == (paid, left)
