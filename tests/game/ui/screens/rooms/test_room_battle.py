from random import Random

import pytest

from components.choices import Answer, BuildChoice, PushOnChoice
from components.events import EndingReached, emit
from game.online.rooms import Refusal
from game.profile import Profile
from game.ui.input.bindings import rebind
from game.ui.routes.menus import TitleRoute


def test_the_own_hero_is_drawn_moving_at_once_and_the_run_follows(evening, player):
    view = evening.fight().view
    evening.wait(0.5)
    start = view.position.x

    player.hold("d")
    evening.wait(3 / 60)
    assert view.position.x == start < player.app.field.hero_place.x
    evening.wait(0.3)
    player.release("d")
    drawn = player.app.field.hero_place.x
    evening.wait(0.6)

    assert view.position.x == pytest.approx(drawn, abs=3) and drawn > start + 20
    assert evening.theirs.views[1].position.x == view.position.x


def test_the_run_goes_on_under_the_menu_and_the_chat_and_keys_do_not_steer(evening, player):
    view = evening.fight().view
    player.app.interrupt()
    assert player.screen == "RoomBattle"
    start, tick = view.position.x, view.clock.tick

    player.tap("escape")
    evening.wait(0.2)
    player.click("chat")
    player.hold("d")
    evening.wait(0.3)
    player.app.top.typed("dd")
    player.release("d")
    player.tap("enter")
    evening.wait(0.3)

    assert (player.screen, view.position.x) == ("RoomBattle", start)
    assert view.clock.tick >= tick + 45
    assert evening.friend.chat[-1].text == "dd"
    assert "Mira  dd" in player.says()


def test_a_draft_is_rerolled_and_picked_through_the_room_and_waits_for_the_friend(evening, player):
    evening.fight()
    evening.owe_a_draft()
    first = player.app.top.choice
    assert "20 s left" in player.says()

    player.tap("r")
    evening.wait(0.5)
    dealt = player.app.top.choice
    assert dealt.cards != first.cards
    player.tap("2")
    evening.wait(0.5)

    assert evening.theirs.views[1].build.picks[-1] == dealt.cards[1].key
    assert player.screen == "RoomBattle" and "Waiting for Bo" in player.says()


def test_a_draft_that_times_out_closes_with_whatever_is_over_it(evening, player):
    view = evening.fight(choice_seconds=1).view
    evening.owe_a_draft()
    picks = len(view.build.picks)
    player.tap("p")
    assert player.screen == "RoomMenu"

    evening.wait(1.2)

    assert (player.screen, len(view.build.picks)) == ("RoomBattle", picks + 1)


def test_a_tower_is_built_through_the_room(evening, player):
    evening.fight({"mode": "siege"})
    evening.wait_until(lambda: player.screen == "Build")
    evening.wait(0.5)

    player.tap("enter", "enter")
    evening.wait(0.4)
    player.tap("g")
    evening.wait(0.6)
    assert [tower.owner.seat for _, tower in evening.theirs.view.towers()] == [1]
    assert "Waiting for Bo" in player.says()
    evening.games[evening.friend].answer(Answer("leave"), 0)
    evening.wait(0.4)

    assert not isinstance(player.run.choice, BuildChoice) and "Waiting" not in player.says()


def test_the_player_decides_for_a_dropped_leader_whether_to_push_on(evening, player):
    battle = evening.fight()
    evening.net.cut(evening.friend)
    evening.games.clear()
    evening.wait(0.3)
    assert "Dropped: a bot plays" in player.says()

    battle.run._pending[0].open = PushOnChoice()
    evening.wait(0.6)
    assert player.screen == "PushOn"
    player.tap("escape")
    evening.wait_until(lambda: battle.run.outcome)


@pytest.mark.slow
def test_a_killed_game_is_paid_rejoins_from_the_title_and_is_paid_only_the_rest(evening, player):
    app, battle = player.app, evening.fight()
    evening.wait_until(lambda: battle.run.tick > 330)
    evening.net.cut(evening.client)
    app.profile._context.store.wait()
    killed, app.room, battle.on_close = app.profile, None, lambda: None
    app.profile = Profile(evening.content, killed._context.store.path.parent, player.clock)
    app.router.replace(TitleRoute())
    [first] = app.profile.history.recent()
    evening.wait(3)

    player.tap("enter")
    evening.wait_until(lambda: player.screen == "RoomBattle" and evening.client.state.me.playing)
    evening.wait_until(lambda: player.run.tick > 600)
    app.top.finish()
    [second] = app.profile.history.recent()
    killed.close()

    assert (first.id, first.result.ticks) == (second.id, 300) and second.result.ticks > 600
    assert evening.games[evening.friend].ending is None
    app.to_title()
    assert "Rejoin your room" not in player.says()


def test_a_finished_run_is_paid_once_and_play_again_leads_to_the_lobby(evening, player):
    battle = evening.fight()
    for run in (battle.run, evening.theirs):
        run.view.status.outcome = "lost"
    evening.friend.finish()
    evening.wait_until(lambda: player.screen == "Results")
    evening.deliver_all()
    player.tap("enter")
    evening.deliver_all()

    assert player.screen == "Lobby" and evening.client.state.run is None
    player.app.to_title()
    assert [record.result.hero for record in player.app.profile.history.recent()] == ["warrior"]


def test_a_mismatch_ends_the_run_and_names_the_field(evening, player):
    evening.fight()
    evening.theirs.view.progression.gold += 1

    evening.wait_until(lambda: player.screen == "Notice")

    said = player.says()
    assert "fell out of step" in said and "gold" in said and "You are paid" in said
    assert len(player.app.profile.history) == 1


@pytest.mark.parametrize(("cause", "offered"), [("closed", False), ("lost", True)])
def test_a_lost_room_pays_says_why_and_offers_the_seat_if_it_may_be_there(
    evening, player, cause, offered
):
    evening.fight()
    evening.net.cut(evening.client)
    evening.wait(0.1)
    assert "The connection broke" in player.says()

    evening.client.connection.inbox.append(Refusal(cause=cause, reason=""))
    evening.wait_until(lambda: player.screen == "Notice")
    assert ("The room is lost" if offered else "The room has closed") in player.says()
    player.tap("enter")
    assert "Play again" not in player.says()
    player.app.to_title()

    assert len(player.app.profile.history) == 1
    assert ("Rejoin your room" in player.says()) == offered


def test_the_story_plays_to_its_end_though_the_friend_has_banked_the_win(evening, player):
    def win(run):
        run.enter()
        emit(EndingReached())
        run._pending[0].offers.append(PushOnChoice(ending=True))

    evening.fight()
    evening.in_both_games(win)
    evening.wait_until(lambda: player.screen == "Ending" and evening.theirs.choice)

    evening.games[evening.friend].answer(Answer("leave"), 0)
    evening.wait(1)

    assert player.screen == "Ending" and len(player.app.profile.history) == 1


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["survival", "siege"])
def test_no_presses_break_choices_that_answer_late_or_time_out(evening, player, mode):
    def owe(run):
        run.view.progression.gold += 900
        for pending in run._pending:
            pending.drafts.extend(["level", "level"])
            pending.shops.append(3)

    rng, seen = Random(1), set()
    keys = ["enter", "enter", "1", "2", "4", "r", "b", "e", "left", "right", "up", "t", "escape"]
    battle = evening.fight({"mode": mode}, choice_seconds=2)
    for _ in range(400):
        if player.screen == "RoomBattle" and not battle.lockstep.run.choice:
            evening.in_both_games(owe)
            evening.wait(0.3)
        if player.screen in ("RoomMenu", "QuickChat"):
            player.tap("escape")
        if player.app.top.accepts_input and player.screen != "Retreat":
            player.tap(rng.choice(keys))
        evening.wait(rng.choice([1, 4, 12]) / 60)
        player.app.lay_out()
        seen.add(player.screen)

    assert battle.lockstep.ending is None
    assert seen >= ({"Draft", "Shop"} if mode == "survival" else {"Build"})


def test_chat_opens_on_the_key_that_the_player_has_chosen(evening, player):
    evening.fight()
    player.app.change_settings(keys=rebind(player.app.settings.keys, "chat", "y"))

    player.tap("t")
    assert player.screen == "RoomBattle"
    player.tap("y")
    assert player.screen == "QuickChat"
