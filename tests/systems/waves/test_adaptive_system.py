import pytest

from game.testing import Arena
from systems import AdaptiveSystem


def settle(arena, health, nearby):
    arena.view.health.current, arena.view.hero.nearby = health, nearby
    for _ in range(200):
        arena.run(AdaptiveSystem)
    return arena.view.adaptive.factor


@pytest.mark.parametrize(
    ("health", "nearby", "factor"), [(100, 0, 1.15), (60, 10, 1), (10, 30, 0.85)]
)
def test_new_monsters_follow_how_the_player_does(health, nearby, factor):
    arena = Arena(adaptive=True)
    usual = arena.health(arena.spawn("slime"))
    arena.view.run_stats.spawned = 0

    assert settle(arena, health, nearby) == pytest.approx(factor, abs=0.001)
    assert arena.health(arena.spawn("slime")) == pytest.approx(usual * factor, rel=0.002)


def test_switched_off_it_scores_and_changes_nothing(arena):
    assert settle(arena, 100, 0) == 1
    assert arena.view.adaptive.score == 1


def test_falling_behind_the_arrivals_lowers_the_score(arena):
    for _ in range(5):
        arena.spawn("slime")
        arena.run(AdaptiveSystem)

    assert arena.view.adaptive.score == 1 - arena.content.rules.adaptive.kill_weight
