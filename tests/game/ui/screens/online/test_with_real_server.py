"""The screens against a real server, and against one that never answers."""

import socket
import threading

import arcade
import pytest

from game.online import Account, ScoreClient
from game.online.storage import ClientStore
from game.ui.screens.online.tabs import TABS
from tests.patience import wait_until
from tests.tools.server.short_runs import record_run

WEEK = 7 * 86400


def finish_a_ranked_run(player):
    battle = player.fight(ranked=True)
    player.hold("up")
    player.wait(0.3)
    player.release("up")
    battle.finish()
    player.wait(0.5, fps=10)
    return battle


@pytest.mark.slow
def test_a_run_is_verified_sent_as_a_challenge_watched_and_paid_for_once(player, other, host):
    app = player.app
    player.open_tab("friends")
    player.sees("Your code")
    player.click("Add a friend")
    player.write("0000-0000")
    player.sees("No other player or club")
    player.write(other.friends().wait().code.lower())
    player.sees("Has not answered")
    other.accept_friend(app.online.account.id).wait()

    finish_a_ranked_run(player)
    player.sees("Your run: Verified")
    player.click("upload")
    player.sees("{name} 二号 <b>")
    player.click("Send")
    player.sees("{name} 二号 <b> has been challenged.")
    assert len(other.challenges().wait().challenges) == 1

    app.to_title()
    player.click("Online")
    player.open_tab("boards")
    player.sees("1 of 1")
    player.click("place 1")
    player.sees("Save a file")
    player.sees("1 of 1")

    gems, host.now = app.profile.gems, host.now + WEEK
    app.to_title()
    player.sees("Board reward")
    wait_until(lambda: not app.online.rewards().wait().rewards)
    assert app.profile.gems >= gems + 150


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["survival", "weekly_siege"])
def test_a_challenge_is_raced_ranked_and_shows_both_results(player, other, host, mode):
    app, player.clock.now = player.app, host.now
    seed = 7 if mode == "survival" else app.profile.runs.config(mode=mode).seed
    other.ask_friend(app.online.friends().wait().code).wait()
    player.open_tab("friends")
    player.sees("Asks to be friends")
    player.click(f"with {other.account.id}")
    player.sees("Their page")
    other.send_run("run", record_run(app.untranslated_content, mode=mode, seed=seed))
    wait_until(lambda: other.outbox["run"].state == "verified")
    (challenge,) = other.challenge(app.online.account.id, other.outbox["run"].run).wait().challenges

    player.open_tab("challenges")
    player.sees("Your turn")
    player.click(f"race {challenge.id}")
    player.sees("Begin")
    player.click("Begin")
    wait_until(lambda: app.update(0.01) or player.screen != "ServerWait")
    player.wait(0.3)
    assert player.run.config.seed == seed
    if player.run.choice:
        player.wait(0.5, fps=10)
        player.tap("g")
        player.wait(0.3)
    assert player.says().count("{name} 二号 <b>") == 2
    app.top.finish()
    player.sees("Your run: Verified")
    assert app.profile.history.recent()[0].ranked

    app.to_title()
    player.click("Online")
    player.open_tab("challenges")
    player.sees("A draw")
    assert player.says().count("Watch") == 2


def test_a_clubs_owner_is_asked_before_each_removal(player, other, monkeypatch):
    copied = []
    monkeypatch.setattr(arcade.get_window(), "set_clipboard_text", copied.append, raising=False)
    player.open_tab("club")
    player.sees("Found a club")
    player.click("Found a club")
    player.write("Club 1")
    player.sees("Members: 1")
    player.click("copy")
    other.join_club(copied[0]).wait()
    (message,) = other.post("100% {0.__class__} [b]").wait().wall
    player.click("Write")
    player.write("你好")
    player.sees("100% {0.__class__} [b]")
    player.sees("Player 1  你好")
    player.tap("enter")

    player.click(f"message {message.id}")
    player.click("Remove")
    player.agree()
    wait_until(lambda: [one.text for one in other.club().wait().wall] == ["你好"])
    player.sees("Player 1  ·")
    player.click(f"member {other.account.id}")
    player.click("Remove")
    player.agree()
    player.sees("Members: 1")
    player.click("board daily")
    player.sees("Nobody is on this board yet.")
    player.click("Leave the club")
    player.agree()
    player.sees("You are not in a club.")

    player.open_tab("server")
    player.click("Leave the server")
    player.agree()
    player.sees("One lantern.")
    assert player.app.online.account is None


def test_nothing_starts_before_an_address_and_a_name_are_entered(player, monkeypatch, tmp_path):
    started = []
    for entry_point in ("game.online.background.Thread", "game.online.uploader.Thread"):
        monkeypatch.setattr(entry_point, lambda **how: started.append(how))
    player.wait(1, fps=10)
    finish_a_ranked_run(player)
    assert "Your run" not in player.says()
    player.app.to_title()
    player.click("Online")
    player.click("Join a server")
    player.write("ftp://x")
    assert "That is not a server's address." in player.says()
    player.write("127.0.0.1")

    assert "Your name" in player.says()
    assert not started
    assert not (tmp_path / "online.sqlite").exists()


def test_frames_go_on_while_a_server_never_answers(player, tmp_path):
    """Every call is still open at the end, so no frame can have waited for one."""
    app = player.app
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        ClientStore(tmp_path).set_current_account(Account(address, "1", "Player 1", "token"))
        app.online = ScoreClient(tmp_path)
        finish_a_ranked_run(player)
        assert "Your run: Waiting to be sent" in player.says()
        app.to_title()
        player.wait(0.2)
        player.click("Online")
        for tab in TABS:
            player.open_tab(tab)
            player.wait(0.2)
            assert "Waiting for the server…" in player.says()
        assert sum(one.name == "online" for one in threading.enumerate()) >= len(TABS)
        player.open_tab("club")
        player.wait(0.1)

    player.sees("Offline. Your ranked runs wait")
    assert "Try again" in player.says()
    player.tap("escape")
    player.sees("The server does not answer.")
