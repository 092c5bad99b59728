import pytest

from components.config import Input, SendOrder
from components.versus import SENT_BY
from game import Answer, make_config
from game.online.api.ratings import MatchSeat, RatedMatch
from game.ui.common.rooms import entering
from game.ui.kit import theme
from game.ui.screens.run.hud.incoming_sends import CARD
from tools.screenshots.fixtures.online import FakeScoreClient
from tools.screenshots.fixtures.versus import StagedMatch


@pytest.fixture
def stage(player):
    def start(players=2):
        staged = StagedMatch(player.app, make_config(player.app.content, seed=7), players)
        staged.wait(0.3)
        staged.battle.view.versus.menace = 100
        return staged

    yield start
    player.app.to_title()


def sent(staged):
    staged.wait(0.3)
    return [(one.arrival.send, one.target) for one in staged.battle.match.deliveries]


def test_a_lobby_starts_a_match_and_a_rematch_returns_to_it(evening):
    player = evening.player
    evening.open("versus")
    evening.enter()
    friend = evening.add_friend()
    player.tap("enter")
    evening.wait_until(lambda: player.screen == "VersusBattle")
    friend.finish()

    evening.wait_until(lambda: player.screen == "VersusStandings")

    assert "VICTORY" in player.says() and "unrated" in player.says()
    assert len(evening.app.profile.history.recent()) == 1
    evening.deliver_all()
    player.tap("enter")
    assert player.screen == "Lobby"


def test_keys_choose_a_send_and_its_target(player, stage):
    staged = stage(3)

    player.tap("tab", "2")

    assert sent(staged) == [("leeches", 2)]
    assert "Leeches to Bo" in player.says()


def test_the_mouse_chooses_a_send_and_its_target(player, stage):
    staged = stage(3)

    player.click("rival 2")
    player.click("send shields")

    assert sent(staged) == [("shields", 2)]


def test_a_pad_chooses_a_send_and_its_target(player, stage):
    staged = stage(3)

    player.tap("lefttrigger", "leftshoulder", device="pad")
    assert "drink the lantern's oil" in player.says()
    player.tap("rightshoulder", device="pad")

    assert sent(staged) == [("leeches", 2)]


def test_a_send_that_is_too_dear_is_not_made(player, stage):
    staged = stage()
    staged.battle.view.versus.menace = 10

    player.tap("5")

    assert sent(staged) == []


def test_an_arrival_is_announced_in_its_senders_colour(player, stage, monkeypatch):
    staged, drawn = stage(), []
    staged.rivals[0].own.run.view.versus.menace = 40
    staged.rivals[0].own.step(Input(send=SendOrder("shields", 0)))
    staged.wait(0.5)
    monkeypatch.setattr(player.app.ui, "panel", lambda box, edge, *_: drawn.append((box.w, edge)))

    assert "Shield Wall" in player.says()
    assert (CARD.w, theme.RIVALS[1]) in drawn
    staged.wait(3)
    assert 2 in staged.battle.view.column(SENT_BY)


def test_a_draft_times_out_and_a_reroll_adds_no_time(player, stage):
    staged = stage()
    player.run._pending[0].drafts.append("level")
    staged.wait(0.1)
    field, picks = staged.battle.match.own, len(player.run.view.build.picks)
    field.spend_time(field.choice_limit - 1)
    staged.battle.answer(Answer("reroll"))
    assert player.screen == "Draft" and "1 s left" in player.says()

    staged.wait(1.1)

    assert player.screen == "VersusBattle"
    assert len(player.run.view.build.picks) == picks + 1


def test_the_menu_pauses_nothing_and_gives_up(player, stage):
    staged = stage()
    player.tap("escape")
    before = player.run.tick
    staged.wait(0.5)
    assert player.run.tick >= before + 25

    player.click("Leave the run")
    assert "give up the match" in player.says()
    player.agree()
    staged.wait(2)

    assert "PLACE 2 OF 2" in player.says() and "Gave up" in player.says()


def test_a_fallen_player_watches_a_rival_until_the_match_ends(player, stage):
    staged = stage(3)
    staged.battle.view.health.current = 0
    staged.wait(1.9)
    assert "YOU ARE OUT" in player.says()

    player.tap("enter")
    while "Catching up" in player.says():
        staged.wait(0.2)

    assert "Watching 阿岚" in player.says()
    assert player.run.config.hero == staged.rivals[0].own.run.config.hero
    assert 0 < staged.rivals[0].own.run.tick - player.run.tick < 80
    staged.rivals[1].own.give_up()
    staged.wait(1.4)
    assert "PLACE 3 OF 3" in player.says()
    staged.wait(2)  # The screen ignores presses just after a match ends.
    player.click("results")
    assert player.screen == "Results"


def test_a_player_who_rejoins_goes_on_where_they_were_and_is_paid_once(evening):
    player = evening.player
    evening.open("versus")
    evening.enter()
    friend = evening.add_friend()
    player.tap("enter")
    evening.wait_until(lambda: player.screen == "VersusBattle")
    player.hold("s")
    evening.wait(1)
    player.release("s")
    evening.deliver_all()
    tick, y = player.run.tick, player.run.view.position.y
    evening.app.to_title()

    entering.join_room(evening.app, "http://memory:8473", evening.code)
    evening.wait_until(
        lambda: player.screen == "VersusBattle" and evening.app.top.match.own.is_live
    )

    assert (player.run.view.position.y, player.run.tick > tick - 30) == (y, True)
    friend.finish()
    evening.wait_until(lambda: player.screen == "VersusStandings")
    assert len(evening.app.profile.history.recent()) == 1


def test_a_lost_room_pays_once_and_has_no_result(player, stage):
    staged = stage()

    staged.net.rooms.close()
    staged.wait(1.5)

    assert "NO RESULT" in player.says()
    player.app.to_title()
    assert len(player.app.profile.history.recent()) == 1


@pytest.mark.parametrize(("status", "shown"), [("rated", "1016 +16"), ("void", "no rating moves")])
def test_the_result_shows_the_servers_verdict(player, stage, monkeypatch, status, shown):
    monkeypatch.setattr(player.app, "online", online := FakeScoreClient(player.app))
    change = (
        {"rating": 1016, "change": 16} if status == "rated" else {"rating": None, "change": None}
    )
    seat = MatchSeat(seat=0, player=online.players[0], hero="mage", ticks=1, place=1, **change)
    staged = stage()
    match = staged.battle.match
    online.responses[f"matches/{match.id}"] = RatedMatch(
        id=match.id, ended=0, status=status, reason=None, seats=[seat]
    )
    staged.rivals[0].own.give_up()
    staged.wait(2)
    match.standings = match.standings.model_copy(update={"rated": True})
    assert "checking" in player.says()

    staged.wait(0.1)

    assert shown in player.says()
