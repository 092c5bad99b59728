import pytest

from components.choices import Answer, BuildChoice, DraftChoice, OfferChoice, ShopChoice
from components.ecs.world import query
from components.loot import Landmark
from components.waves import WaveState
from game.testing import Arena
from systems.loot import landmarks


def choices_of_the_pause(arena):
    kinds = []
    while not isinstance(arena.choice, BuildChoice):
        kinds.append(type(arena.choice))
        arena.answer(Answer("pick" if isinstance(arena.choice, DraftChoice) else "leave"))
    return kinds


@pytest.fixture
def paused(siege):
    """The pause after a long wave, in which four landmarks came."""
    for name in ("merchant", "chest", "altar", "food"):
        landmarks.place_landmark(name, 200, 100)
    siege.skip(100)
    siege.play(0.1)
    siege.the(WaveState).next_wave_at = 0
    siege.play(0.1)
    return siege


def test_the_pause_brings_the_chests_the_merchant_and_each_bargain_once(paused):
    assert choices_of_the_pause(paused) == [OfferChoice, DraftChoice, ShopChoice]

    paused.answer(Answer("leave"))
    paused.play(0.1)
    assert [landmark.id for _, landmark in query(Landmark)] == ["food"]


def test_continuing_from_the_pause_loses_none_of_them(paused):
    resumed = Arena(mode="siege", waves=True, start=paused.game.checkpoint)
    resumed.play(0.1)

    assert choices_of_the_pause(resumed) == [OfferChoice, DraftChoice, ShopChoice]
