"""Chat, friends' pages and challenges, through the screens and against a real server."""

import pytest

from game.online.api.challenges import begin_attempt
from game.online.api.friend_pages import friend_page
from game.online.api.moderation import ignored
from game.online.challenges import unanswered_challenges
from tests.patience import wait_until
from tests.tools.server.short_runs import charging, record_run
from tools.server.moderation.reports import reported_subjects
from tools.server.store.database import Database

pytestmark = pytest.mark.slow


def wait_for_screen(player, name):
    wait_until(lambda: player.app.update(0.01) or player.screen == name)


@pytest.fixture
def friend(player, other):
    other.ask_friend(player.app.online.friends().wait().code).wait()
    player.app.online.accept_friend(other.account.id).wait()
    return other


def challenge_from(sender, receiver, run):
    sender.send_run("run", run)
    wait_until(lambda: sender.outbox["run"].state == "verified")
    return sender.challenge(receiver.account.id, sender.outbox["run"].run).wait().challenges[0]


def test_a_line_arrives_by_itself_and_is_reported_muted_and_blocked(player, other, host):
    other.join_club(player.app.online.found_club("Moths").wait().code).wait()
    player.open_tab("club")
    player.sees("Members: 2")
    (message,) = other.post("Buy gems").wait().wall
    player.sees("Buy gems")

    for button in (f"message {message.id}", "Report", "Spam"):
        player.click(button)
    player.sees("Thank you.")
    player.tap("escape")
    with Database(host.db).read() as sql:
        assert [one.text for one in reported_subjects(sql)] == ["Buy gems"]

    player.click(f"message {message.id}")
    player.click("Mute")
    player.sees("Nobody has said anything yet.")
    player.click(f"member {other.account.id}")
    player.click("Block")
    player.agree()
    wait_for_screen(player, "Online")
    player.open_tab("friends")
    player.sees("Blocked")
    player.click(f"undo {other.account.id}")
    wait_for_screen(player, "Online")
    assert not ignored(player.app.online).wait().ignored


def test_a_line_that_the_server_refuses_comes_back_to_the_field(player, other):
    player.app.online.join_club(other.found_club("Moths").wait().code).wait()
    player.open_tab("club")
    player.sees("Members: 2")
    player.click("Write")
    other.remove_member(player.app.online.account.id).wait()

    player.write("Are you there?")

    player.sees("You are not in a club.")
    assert player.app.top.field.text == "Are you there?"


def test_a_lost_race_offers_a_rematch_which_reaches_the_friend(player, friend):
    app = player.app
    run = record_run(app.untranslated_content, 0, charging, kills=1)
    challenge = challenge_from(friend, app.online, run)
    player.open_tab("challenges")
    player.sees("Your turn")
    player.click(f"race {challenge.id}")
    player.sees("You have one attempt.")
    assert not friend.challenges().wait().challenges[0].attempted
    player.click("Begin")
    wait_for_screen(player, "Race")
    player.wait(0.3)
    app.top.pause()
    assert "Save and quit" not in player.says()
    player.click("give up")
    player.agree()
    player.sees("You lost")
    player.sees("Your run: Verified")

    player.click("rematch")
    player.click("Begin")
    player.wait(0.3)
    assert player.run.config.seed != run.result.seed
    app.top.finish()
    player.sees("has been challenged.")
    assert wait_until(lambda: unanswered_challenges(friend, friend.challenges().wait()))

    app.to_title()
    wait_until(lambda: app.update(0.01) or app.top.server_status.route().tab == "challenges")
    player.click("Online")
    player.sees("NEW")
    wait_until(lambda: app.online.challenges().wait().challenges[1].friend.seen)
    assert friend_page(friend, app.online.account.id).wait().score.won == 1


def test_an_attempt_that_was_cut_short_can_only_be_conceded(player, friend):
    online = player.app.online
    challenge = challenge_from(friend, online, record_run(player.app.untranslated_content, 5))
    begin_attempt(online, challenge.id, "before-the-crash").wait()

    player.open_tab("challenges")
    player.sees("Unfinished")
    assert "Race" not in player.says()
    player.click(f"drop {challenge.id}")
    player.agree()

    player.sees("Did not finish")
    player.sees("Rematch")


def test_titles_are_sent_only_while_the_switch_is_on(player, friend):
    def shown():
        return friend_page(friend, player.app.online.account.id).wait().shown_titles

    player.give(unlocks=["title.reaper"])
    player.open_tab("friends")
    player.sees("Their page")
    player.click("Your page")
    player.sees("None to show.")
    assert shown() is None

    player.click("show titles")
    player.sees(player.app.content.title["reaper"].name)
    player.tap("escape")
    player.give(unlocks=["title.menace"])
    player.app.profile.collection.wear("title", "title.reaper")
    player.open_tab("friends")
    wait_until(lambda: shown() == ["title.reaper", "title.menace"])


def test_removing_a_friend_closes_their_page(player, friend):
    player.open_tab("friends")
    player.sees("Their page")
    player.click(f"page {friend.account.id}")
    player.sees("No ranked run yet.")

    player.click("More")
    player.click("Remove")
    player.agree()

    player.sees("You have no friends here yet.")
