import pytest


def test_burning_hurts_for_as_long_as_it_lasts(arena):
    slime = arena.spawn("slime", x=300, health=1000)
    arena.afflict(slime, "burning", 2)

    arena.play(4)

    burn = 2 * arena.content.status["burning"].damage
    assert arena.health(slime) == 1000 - burn
    assert arena.view.damage.dealt == {"status.burning": burn}


def test_a_boss_cannot_be_held_for_ever(arena):
    king = arena.spawn("hollow_king")
    held = 0
    for _ in range(300):
        arena.afflict(king, "frozen", 2)
        held += arena.has(king, "frozen")
        arena.skip(0.1)

    assert 0 < held < 300 / 2


@pytest.mark.parametrize("health", [10, 24], ids=["by the flame", "by its burning"])
def test_a_towers_burning_is_the_towers(siege, health):
    siege.grant("affix.kindred", 5)
    siege.view.health.current = 50
    siege.build("fire", 1, 150, 100)
    for n in range(10):
        siege.spawn("slime", 180, 100 + n / 10, health=health, speed=0)

    siege.play(2)

    assert siege.health() == 54
    assert siege.view.damage.dealt == {"tower.fire": 10 * health}
