import pytest

from components import events
from game.ui.input.input_mapper import field_to_page


def test_dread_is_announced_each_time_that_it_begins(player):
    battle = player.fight()
    counters = battle.view.counters.values

    def announced(dread):
        battle.banners.banners.clear()
        counters["dread"] = dread
        battle.banners.update(0)
        return "Relight the lantern" in player.says()

    assert [announced(dread) for dread in (0, 1, 2, 0, 1)] == [False, True, False, False, True]


def test_an_ordinary_counter_is_not_announced(player):
    battle = player.fight(hero="warrior")
    battle.view.counters.values["rage"] = 5

    battle.banners.update(0)

    assert not battle.banners.banners


@pytest.mark.parametrize("y", range(-140, 141, 40))
def test_a_banner_opens_away_from_the_hero_and_stays_there(player, y):
    battle = player.fight()
    battle.view.position.x, battle.view.position.y = 0, y
    battle.banners.on_events([events.BossArrived("hollow_king")])

    player.says()
    top = battle.banners.banners[0].top
    battle.view.position.y = -y
    player.says()

    assert not top - 40 < field_to_page(0, y)[1] < top + 160
    assert battle.banners.banners[0].top == top
