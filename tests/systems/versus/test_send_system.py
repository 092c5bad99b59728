import pytest

from components.config import SendOrder
from components.events import SendMade


def test_a_send_costs_menace_pays_gold_and_then_cools_down(arena, content):
    rats, arena.view.versus.menace = content.send["rats"], 100
    gold = arena.view.progression.gold
    arena.press(send=SendOrder("rats", 3))

    arena.play(1)

    assert arena.told(SendMade) == [SendMade(SendOrder("rats", 3))]
    assert arena.view.versus.menace == 100 - rats.price
    assert arena.view.progression.gold == gold + rats.gold
    assert arena.view.can_send("leeches") and not arena.view.can_send("rats")
    arena.skip(rats.cooldown)
    assert arena.view.can_send("rats")


@pytest.mark.parametrize("name", ["champions", "no such send"])
def test_nothing_is_sent_that_cannot_be_paid_for(arena, name):
    arena.view.versus.menace = 20
    arena.press(send=SendOrder(name, 1))

    arena.play(0.1)

    assert not arena.told(SendMade)
    assert arena.view.versus.menace == 20
