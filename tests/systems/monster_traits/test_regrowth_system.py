import pytest

from systems import RegrowthSystem


def test_it_regrows_unless_it_is_seared(arena, content):
    troll, seared = (arena.spawn("moss_troll", health=10, max_health=100) for _ in range(2))
    slime = arena.spawn("slime", health=10, max_health=100)
    arena.afflict(seared, "seared")

    arena.run(RegrowthSystem, RegrowthSystem)

    assert arena.health(troll) == pytest.approx(10 + 100 * content.monster["moss_troll"].regrows)
    assert arena.health(seared) == arena.health(slime) == 10


def test_it_regrows_only_so_much_in_all(arena):
    troll = arena.spawn("moss_troll", health=10, max_health=100, healing_left=15)

    arena.run(*[RegrowthSystem] * 10)

    assert arena.health(troll) == 25


def test_a_healer_cannot_mend_the_seared(arena):
    healer = arena.spawn("shaman", 100, speed=0)
    hurt, seared = (arena.spawn("slime", 110, speed=0, health=1, max_health=20) for _ in range(2))
    arena.afflict(seared, "seared")

    arena.cast("mend", by=healer)
    arena.play(0.7)

    assert arena.health(hurt) > arena.health(seared) == 1
