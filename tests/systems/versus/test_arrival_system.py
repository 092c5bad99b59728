from collections import Counter

import pytest

from components.config import Arrival
from components.events import SendAnnounced
from components.units import ticks
from components.versus import SENT_BY
from game.testing import base_content
from systems import ArrivalSystem


def arrive(arena, arrival):
    arena.press(arrival=arrival)
    arena.run(ArrivalSystem)
    arena.press()


def land(arena):
    arena.skip(arena.content.rules.versus.warning)
    arena.run(ArrivalSystem)
    return Counter(arena.view.bestiary.ids[kind] for kind in arena.view.monsters.kind)


@pytest.mark.parametrize("name", base_content().send)
def test_a_send_is_announced_and_then_comes_marked_with_its_sender(arena, content, name):
    arrive(arena, Arrival(name, 4, 0))
    assert arena.told(SendAnnounced) == [SendAnnounced(Arrival(name, 4, 0))]
    assert not arena.view.monsters.count

    assert land(arena) == {group.monster: group.count for group in content.send[name].groups}
    assert set(arena.view.column(SENT_BY)) == {5}


@pytest.mark.parametrize("minutes", [0, 5])
def test_its_size_goes_by_when_it_was_sent_however_late_it_comes(arena, content, minutes):
    [rats] = content.send["rats"].groups
    arena.skip(600)
    arrive(arena, Arrival("rats", 0, ticks(60 * minutes)))

    assert land(arena)["rat"] == int(rats.count * (1 + rats.growth * minutes))


def test_an_unknown_send_brings_nothing(arena):
    arrive(arena, Arrival("no such send", 0, 0))

    assert not land(arena)
