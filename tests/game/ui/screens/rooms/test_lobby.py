from typing import get_args

import pytest

from game.online.rooms import Refusal, RoomCause, RoomClient, RoomTicket
from game.online.rooms.messages import Edition
from game.ui.routes.online import JoinServerRoute
from game.ui.routes.rooms import LobbyRoute
from tests.game.ui.screens.online.test_with_fake_client import unreachable
from tests.patience import wait_until


def write(player, line):
    player.wait(1 / 60)
    player.app.top.field.clear()
    player.app.top.typed(line)
    player.tap("enter")


def test_nothing_is_contacted_or_opened_until_the_player_hosts(player, new_sockets):
    app = player.app
    player.click("Online")
    player.wait(0.2)
    player.click("Host co-op")
    assert not new_sockets

    write(player, " Mira ")
    wait_until(lambda: app.update(0.01) or app.room.client.state)
    host = app.room.host
    assert {f"127.0.0.1:{host.port}", host.code} <= set(player.says().splitlines())

    friend = RoomClient(
        app.untranslated_content, RoomTicket.new(host.addresses[0], host.code, "Bo")
    )
    wait_until(lambda: app.update(0.01) or "Waiting for Bo" in player.says())
    player.tap("escape")
    player.agree()
    wait_until(lambda: friend.poll() or friend.failure)

    assert (player.screen, friend.failure.cause) == ("Title", "closed")


@pytest.mark.parametrize(
    "lines", [["Memory {code}"], ["{code}", "memory"], ["memory.lan:9", "{code}"]]
)
def test_the_address_and_the_code_are_taken_together_or_apart(evening, player, lines):
    evening.open()
    player.click("Online")
    player.click("Join a game")
    write(player, "not an address!")
    assert "That is not an address or a code" in player.says()

    for line in (*lines, "Mira"):
        write(player, line.replace("Memory", "memory.lan").format(code=evening.code.lower()))
    evening.deliver_all()

    assert evening.client.state.me.name == "Mira"


def test_the_leader_seats_bots_sets_the_rules_and_starts_with_fewer(evening, player):
    evening.open(seats=4)
    evening.enter()
    friend = evening.add_friend(ready=False)
    player.click("add a bot")
    player.app.run_choices["mode"] = "horde"
    evening.deliver_all()
    assert "Waiting for Bo" in player.says()
    assert friend.state.options["mode"] == "horde"

    player.click("go")
    friend.choose(friend.state.me.loadout, True)
    evening.deliver_all()
    assert player.screen == "Lobby"
    player.click("go")
    evening.deliver_all()

    config = friend.run.config
    assert (player.screen, config.mode, config.heroes[:2]) == (
        "RoomBattle",
        "horde",
        ("warrior", "mage"),
    )
    assert friend.run.members[2].bot


def test_a_full_room_starts_when_the_last_is_ready_even_under_the_chat(evening, player):
    evening.open()
    evening.enter()
    player.tap("enter", "t")
    assert player.screen == "Chat"

    evening.add_friend()
    evening.deliver_all()

    assert player.screen == "RoomBattle"


def test_a_locked_difficulty_keeps_the_run_from_starting(evening, player):
    evening.open()
    evening.enter()
    player.app.run_choices["difficulty"] = "hell"
    player.tap("enter")
    evening.add_friend()

    assert "You have yet to unlock" in player.says()


def test_a_muted_player_stays_muted_and_the_leader_removes_them(evening, player):
    evening.open(seats=3)
    evening.enter()
    friend = evening.add_friend()
    friend.say("{name} <b>hello</b>")
    evening.deliver_all()
    assert "{name} <b>hello</b>" in player.says()

    for option in ("Mute", "Remove from the room"):
        player.click("seat 1")
        evening.deliver_all()
        player.click(option)
        evening.deliver_all()
        assert "hello" not in player.says()

    assert friend.failure.cause == "removed"


def test_other_packs_are_named_before_any_run(evening, player):
    evening.open()
    theirs = evening.content.model_copy(update={"packs": ("frost",)})
    vars(theirs)["digest"] = "another"
    evening.add_friend(content=theirs)

    evening.enter()

    assert "The room's packs: frost\nYour packs: None" in player.says()
    player.tap("escape")
    assert player.screen == "JoinServer"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_state_fits_and_the_keys_reach_everything(evening, player, language):
    app, cut = player.app, []
    app.change_settings(language=language)
    if app.language_error:
        pytest.skip(app.language_error)

    def look():
        app.lay_out(1)  # A focus whose button has gone takes a frame to move.
        app.lay_out(1)
        cut.extend(app.ui.overflows)
        assert not unreachable(app.top.focus)

    app.router.push(JoinServerRoute())
    look()
    for seats, leads in ((4, True), (3, False)):
        evening.open(seats=seats)
        evening.enter() if leads else None
        evening.add_friend("Bartholomew the Lamplit!", ready=False).say("Hello there " * 10)
        evening.deliver_all() if leads else evening.enter()
        for mode in ("siege", "survival"):
            app.run_choices["mode"] = mode
            evening.deliver_all()
            look()
    for cause in get_args(RoomCause):
        edition = Edition(rules=2 + (cause == "release"), content="", packs=("frost",) * 30)
        evening.client.failure = Refusal(cause=cause, reason="", edition=edition)
        look()

    assert not cut


@pytest.mark.parametrize(("digest", "shown"), [(None, "It is rated."), ("x", "It is not rated.")])
def test_a_match_is_called_rated_unless_a_pack_changes_play(
    evening, player, monkeypatch, digest, shown
):
    evening.open("versus", seed=None)
    evening.enter()
    app, state = player.app, evening.client.state
    modded = evening.content.model_copy(update={"packs": ("frost",)})
    vars(modded)["digest"] = digest or evening.content.digest
    monkeypatch.setattr(app, "untranslated_content", modded)
    with_account = state.me.model_copy(update={"player": "1"})
    evening.client.state = state.model_copy(update={"members": (with_account,)})

    app.router.replace(LobbyRoute())

    assert shown in player.says()
