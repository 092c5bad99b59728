import pytest

from game.online.api.challenges import begin_attempt, challenge_once_sent, mark_seen
from game.online.api.friend_pages import HeadToHead, friend_page
from game.online.challenges import unanswered_challenges, unseen_results
from tests.patience import wait_until
from tests.tools.server.short_runs import record_run, weaving

HOUR = 3600


def only_challenge(player):
    (challenge,) = player.challenges().wait().challenges
    return challenge


@pytest.fixture
def duel(player, content):
    """Mira has challenged Bo. Gives both, the challenge's id, and a run that answers it."""
    mira, bo = player("Mira"), player("Bo")
    mira.befriend(bo)
    mira.challenge(bo.id, mira.submit(record_run(content, 10)).run).wait()
    race = bo.race(content, challenge := only_challenge(bo)).wait()
    return mira, bo, challenge.id, record_run(content, 12, weaving(1), race.config)


def test_there_is_one_attempt_and_only_the_friend_has_it(duel, player, cause):
    mira, bo, challenge, _ = duel

    assert cause(begin_attempt(mira, challenge, "a")) == "challenge"
    assert cause(begin_attempt(player("Cy"), challenge, "a")) == "challenge"
    assert [cause(begin_attempt(bo, challenge, key)) for key in "aab"] == [None, None, "challenge"]
    assert only_challenge(mira).attempted
    assert unanswered_challenges(bo, bo.challenges().wait()) == []


def test_each_side_is_told_the_result_once(duel, player):
    mira, bo, challenge, answer = duel
    begin_attempt(bo, challenge, "a").wait()
    mark_seen(mira, [challenge]).wait()
    assert unseen_results(mira, mira.challenges().wait()) == []

    assert bo.submit(answer, challenge).state == "verified"
    mark_seen(player("Cy"), [challenge]).wait()
    told = mark_seen(bo, [challenge]).wait()

    assert (len(unseen_results(mira, told)), len(unseen_results(bo, told))) == (1, 0)
    assert friend_page(mira, bo.id).wait().score == HeadToHead(drawn=1)


def test_an_attempt_with_no_run_in_time_is_lost(duel, host):
    mira, bo, challenge, answer = duel
    begin_attempt(bo, challenge, "a").wait()

    host.now += 23 * HOUR
    assert not only_challenge(mira).decided
    host.now += HOUR

    assert bo.submit(answer, challenge).cause == "challenge"
    assert only_challenge(bo).winner == mira.id
    assert friend_page(mira, bo.id).wait().score == HeadToHead(won=1)
    assert friend_page(bo, mira.id).wait().score == HeadToHead(lost=1)


def test_once_the_attempt_has_begun_neither_side_can_make_it_vanish(duel, cause):
    mira, bo, challenge, _ = duel
    begin_attempt(bo, challenge, "a").wait()

    assert cause(mira.drop_challenge(challenge)) == "missing"
    bo.remove_friend(mira.id).wait()
    bo.drop_challenge(challenge).wait()

    assert (only_challenge(mira).winner, only_challenge(mira).forfeited) == (mira.id, True)
    assert cause(begin_attempt(bo, challenge, "a")) == "challenge"


def test_a_partys_run_is_refused_even_if_it_is_sent_before_its_verdict(
    player, content, host, cause
):
    mira, bo = player("Mira"), player("Bo")
    mira.befriend(bo)
    host.hold.touch()
    mira.send_run("party", record_run(content, 5, party=["mage"]))
    challenge_once_sent(mira, bo.id, "party").wait()
    assert bo.challenges().wait().challenges == []

    host.hold.unlink()
    upload = mira.wait_for_verdict("party")

    assert upload.state == "verified"
    assert mira.challenges().wait().challenges == bo.challenges().wait().challenges == []
    assert cause(mira.challenge(bo.id, upload.run)) == "challenge"


def test_a_rematch_goes_out_once_the_server_has_its_run(player, content, cause):
    mira, bo = player("Mira"), player("Bo")
    mira.befriend(bo)
    assert cause(challenge_once_sent(bo, mira.id, "never played")) == "unranked"

    bo.send_run("rematch", record_run(content, 5))
    challenge_once_sent(bo, mira.id, "rematch").wait()

    assert wait_until(lambda: unanswered_challenges(mira, mira.challenges().wait()))
