import pytest


@pytest.mark.parametrize("ricochets", [0, 1, 2])
def test_the_stat_makes_a_plain_shot_leap(arena_with, ricochets):
    arena = arena_with(
        {"made": {"modifiers": [{"stat": "ricochets", "op": "add", "value": ricochets}]}},
        {"dart": {"shape": {"kind": "projectile"}, "damage": 5}},
    )
    arena.grant("perk.made")
    column = [arena.spawn("slime", 60, y, health=1000, speed=0) for y in (0, 40, 80, 120)]
    arena.cast("dart", at=column[0])
    arena.play(1.2)
    assert sum(arena.health(one) < 1000 for one in column) == 1 + ricochets
