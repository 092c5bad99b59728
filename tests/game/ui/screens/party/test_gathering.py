import pytest

from game import is_ranked
from game.ui.routes.new_run import HeroesRoute


@pytest.fixture
def at_heroes(player):
    player.give(unlocks=["hero.mage", "hero.archer"])
    player.app.router.push(HeroesRoute())
    return player


def seats(player):
    return [one.device.kind if one.device else "bot" for one in player.app.lineup.players]


def test_two_share_a_keyboard_and_each_chooses_their_own_hero(at_heroes):
    player = at_heroes
    player.tap("slash")
    assert player.screen == "Party" and seats(player) == ["left", "right"]

    player.tap("right", "enter")
    assert player.screen == "Party"
    player.tap("space")

    assert player.screen == "PartyBattle" and player.run.config.heroes == ("warrior", "archer")


def test_a_pad_that_only_chooses_and_begins_plays_alone(at_heroes, plug_in):
    pad = plug_in()
    pad.flick(1, 0)
    pad.tap("a")

    assert at_heroes.screen == "Battle" and not at_heroes.run.config.party


def test_pads_join_and_leave_and_a_person_takes_a_bots_seat(at_heroes, plug_in):
    player, first, second, third = at_heroes, plug_in(), plug_in(), plug_in()
    first.flick(1, 0)
    second.tap("x")
    player.click("ready 2")
    player.click("ready 3")
    assert seats(player) == ["pad", "pad", "bot", "bot"]

    third.tap("a")
    assert seats(player) == ["pad", "pad", "bot", "pad"]
    second.tap("b")
    third.unplug()
    player.wait(0.1)
    assert seats(player) == ["pad", "bot"]

    first.tap("start")
    assert len(player.run.views) == 2


def test_one_person_alone_waits_and_going_back_breaks_the_party_up(at_heroes):
    player = at_heroes
    player.tap("e", "enter")
    assert player.screen == "Party" and "Waiting for friends" in player.says()

    player.tap("escape", "enter")

    assert player.screen == "Battle" and not player.run.config.party


@pytest.mark.parametrize(("bot", "boards"), [(False, ["wave_of_2"]), (True, [])])
def test_a_party_of_people_is_ranked_on_its_own_boards(at_heroes, bot, boards):
    player = at_heroes
    player.tap("slash")
    player.click("Ranked")
    if bot:
        player.click("ready 2")
    player.click("ready 0")
    player.tap("enter")
    assert is_ranked(player.run.content, player.run.config) != bot

    player.wait(0.3)
    player.app.top.finish()

    filled = [one.key for one in player.app.profile.boards.current() if one.rows]
    assert [key for key in filled if "kills" not in key] == [f"board.{name}" for name in boards]
    assert "Who did what" in player.says()
