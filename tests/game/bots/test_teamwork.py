import pytest

from components import Position
from game import BOTS, play
from game.bots import bots_for, teamwork
from game.testing import Arena


@pytest.mark.parametrize("bot", ["skilled", "novice"])
def test_a_bot_crosses_the_field_to_raise_a_friend(bot):
    arena = Arena(party=["mage"])
    arena.of(arena.hero, Position).x = -180
    arena.hurt(500)

    result = play(arena.game, bots_for(arena.game, BOTS[bot]), seconds=7)

    assert arena.health(arena.hero) > 0 and result.party[1].raises == 1


def test_only_the_nearest_two_go():
    arena = Arena(party=["mage"] * 3)
    for hero, x in zip(arena.heroes, (0, -200, -100, -150), strict=True):
        arena.of(hero, Position).x = x
    arena.hurt(500)
    arena.play(0.02)

    going = [bool(teamwork.ember_to_tend(view)) for view in arena.game.views[1:]]

    assert going == [False, True, True]
