import pytest

from components import Health

LETHAL = {"on": "lethal", "limit": 1, "do": [{"revive": 0.5, "seconds": 0}]}


def test_of_two_revives_only_one_is_spent_on_a_hit(holding):
    arena, healths = holding(triggers=[LETHAL, LETHAL | {"do": [{"revive": 0.25}]}]), []

    for _ in range(2):
        arena.hurt(1000)
        arena.play(0.5)
        healths.append(arena.health())

    assert healths == [50, 25]


def test_a_revive_can_raise_the_partys_fallen(arena_with):
    rally = {"triggers": [{"on": "dash", "do": [{"revive": 0.3, "party": True}]}]}
    arena = arena_with({"rally": rally}, party=["mage"])
    arena.grant("perk.rally")
    arena.of(arena.heroes[1], Health).current = 0
    arena.play(0.1)

    arena.press(dash=True)
    arena.press(move_y=16, hero=arena.heroes[1])
    arena.play(0.5)

    assert [arena.health(hero) for hero in arena.heroes] == [100, 30]
    assert arena.position(arena.heroes[1])[1] > 20


@pytest.mark.parametrize(
    ("toward", "x"), [("target", 40), ("away", -270), ("home", -200), ("movement", 100)]
)
def test_a_teleport_stops_at_its_goal_or_at_the_edge(holding, toward, x):
    arena = holding(triggers=[{"on": "kill", "do": [{"teleport": 500, "toward": toward}]}])
    arena.hit(arena.spawn("slime", 40, xp=0), damage=1000)

    arena.play(1 / 60)

    assert arena.position() == pytest.approx((x, 0))
