import pytest

from game import Run, make_config
from game.testing import Arena
from systems import party
from systems.draft import pool
from systems.loot import landmarks


@pytest.mark.parametrize("mode", ["survival", "horde", "siege"])
def test_monsters_grow_in_number_and_health_with_each_hero(content, mode):
    growth = []
    for friends in range(4):
        with Run(content, make_config(content, mode=mode, party=["mage"] * friends)) as run:
            growth.append((run.view.stat("monster_count"), run.view.stat("monster_health")))

    for numbers in zip(*growth, strict=True):
        assert list(numbers) == sorted(set(numbers))


def test_a_boss_grows_more_than_the_crowd(content):
    def health(name, friends):
        arena = Arena(party=["mage"] * friends, mode="survival")
        return arena.health(arena.spawn(name))

    crowd, boss = (health(name, 3) / health(name, 0) for name in ("slime", "hollow_king"))

    assert boss == pytest.approx(crowd * content.rules.party.boss_health[2])


def test_a_partys_cards_are_dealt_to_a_party_alone(content):
    cards = {key for key, card in content.cards.items() if "party" in card.requires}

    for friends, dealt in ((0, set()), (1, cards)):
        arena = Arena(party=["mage"] * friends)
        assert cards and cards & set(pool.legal(party.leader())) == dealt
        arena.close()


def test_a_chest_deals_every_hero_a_hand():
    arena = Arena(party=["mage", "archer"])
    landmarks.place_landmark("chest", -100, 80)
    [chest] = arena.view.landmarks()
    arena.play(0.02)
    arena.view.position.x, arena.view.position.y = chest.x, chest.y

    arena.play(0.1)

    assert [arena.game.for_seat(seat).choice.draft for seat in range(3)] == ["chest"] * 3
