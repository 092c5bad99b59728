from datetime import UTC, datetime

import pytest

from game.profile import Profile
from tests.tools.server.short_runs import record_run, to_bytes, weaving

DAY = 86400


def daily(content, now, style=0):
    seed = int(f"{datetime.fromtimestamp(now, UTC):%Y%m%d}")
    return record_run(content, 20, weaving(style), mode="daily", seed=seed)


def names(standings):
    return [(entry.rank, entry.name) for entry in standings.entries]


def test_the_views_are_the_top_ten_my_friends_my_club_and_my_own_rank(host, player, content, cause):
    players = [player("P" + "x" * number) for number in range(11)]
    for number, one in enumerate(players):
        one.submit(record_run(content, 1 + number))
    first, last = players[0], players[-1]
    last.submit(record_run(content, 20))
    last.befriend(players[3])
    last.ask_friend(first.friends().wait().code).wait()
    ranked = [(rank, one.account.name) for rank, one in enumerate(players, 1)]

    top = last.board("wave").wait()
    assert (names(top), top.me.rank, top.me.ticks, top.players) == (ranked[:10], 11, 11, 11)
    assert names(last.board("wave", "me").wait()) == ranked[5:]
    assert names(last.board("wave", "friends").wait()) == [(1, ranked[3][1]), (2, ranked[10][1])]
    assert cause(last.board("wave", "club")) == "no_club"
    first.join_club(last.found_club("Moths").wait().code).wait()
    assert names(last.board("wave", "club").wait()) == [(1, "P"), (2, ranked[10][1])]
    assert host.call("GET", "boards/wave?view=me")[0] == 401
    assert host.call("GET", "boards/wave?view=all")[0] == 400
    assert host.call("GET", "boards/wave?day=9999-12-31")[0] == 400


def test_a_daily_needs_the_days_seed_and_has_a_day_of_grace(host, player, content):
    mira, bo, monday = player("Mira"), player("Bo"), host.now
    assert mira.submit(daily(content, monday + DAY)).cause == "daily"
    assert mira.submit(daily(content, monday)).state == "verified"
    assert names(mira.board("daily").wait()) == [(1, "Mira")]
    assert mira.board("wave").wait().entries == []

    host.now = monday + 1.5 * DAY - 1
    assert bo.submit(daily(content, monday, 1)).state == "verified"
    assert mira.board("daily").wait().entries == mira.rewards().wait().rewards == []
    day = datetime.fromtimestamp(monday, UTC).date()
    assert host.call("GET", f"boards/daily?day={day}")[1]["players"] == 2

    host.now += 1
    assert bo.submit(daily(content, monday, 2)).cause == "daily"
    assert [(one.board, one.rank) for one in bo.rewards().wait().rewards] == [("daily", 2)]


def test_a_weekly_siege_needs_the_weeks_seed_and_gear_and_pays_after_its_grace(
    host, player, content
):
    def weekly(now, style=0):
        seed = int(f"{datetime.fromtimestamp(now, UTC):%Y%m%d}")
        return record_run(content, 20, weaving(style), mode="weekly_siege", seed=seed)

    mira, bo, monday = player("Mira"), player("Bo"), host.now
    host.now += 3 * DAY
    edited = weekly(monday)
    edited.play["config"]["gear"][0]["level"] = 99
    assert mira.submit(edited).cause == "edited"
    assert mira.submit(weekly(host.now)).cause == "weekly"
    assert mira.submit(weekly(monday)).state == "verified"
    assert names(mira.board("weekly_siege").wait()) == [(1, "Mira")]

    host.now = monday + 7.5 * DAY - 1
    assert bo.submit(weekly(monday, 1)).state == "verified"
    assert mira.board("weekly_siege").wait().entries == mira.rewards().wait().rewards == []
    host.now += 1
    assert bo.submit(weekly(monday, 2)).cause == "weekly"
    assert [(one.board, one.rank) for one in bo.rewards().wait().rewards] == [("weekly_siege", 2)]


@pytest.mark.slow
def test_a_week_turns_over_at_midnight_and_pays_each_rank_once(host, player, content, cause):
    mira, bo = player("Mira"), player("Bo")
    mira.submit(record_run(content, 20))
    board = mira.board("wave").wait()
    host.now = board.ends - 1
    host.hold.touch()
    late = host.call("POST", "runs", to_bytes(record_run(content, 10)), bo.token)[1]["id"]

    host.now += 1
    assert mira.board("wave").wait().entries == mira.rewards().wait().rewards == []
    host.hold.unlink()
    host.verdict(late)

    def won(who):
        return [one for one in who.rewards().wait().rewards if one.board == "wave"]

    ((first,), (second,)) = won(bo), won(mira)
    assert [first.reward, second.reward] == [prize.reward for prize in board.prizes[:2]]
    assert host.call("POST", f"rewards/{first.id}/claim", token=mira.token)[0] == 404
    assert bo.collect(first, lambda *_: False) is None and won(bo) == [first]
    with Profile(content) as profile:
        before = profile.gems
        assert cause(bo.collect(first, profile.boards.pay_prize)) is None
        after = profile.gems
        assert cause(bo.collect(first, profile.boards.pay_prize)) == "claimed"
        assert profile.gems == after >= before + first.reward.gems
    assert won(bo) == []


def test_a_seasons_end_cuts_the_week_short_and_pays_the_board_of_kills(host, player, content):
    mira, year = player("Mira"), datetime.fromtimestamp(host.now, UTC).year + 1
    end = datetime(year, 6, 1, tzinfo=UTC).timestamp()
    host.now = end - 1
    mira.submit(record_run(content, 5))
    assert mira.board("wave").wait().ends == end
    assert mira.rewards().wait().rewards == []

    host.now = end

    assert {(a.board, a.ended) for a in mira.rewards().wait().rewards} == {
        ("wave", end),
        ("kills", end),
    }
    assert mira.board("wave").wait().me is None
    assert mira.board("kills").wait().me is not None


@pytest.mark.slow
@pytest.mark.parametrize("board", ["wave", "speed", "kills", "daily"])
def test_each_board_has_prizes_that_the_game_can_pay(host, content, board):
    prizes = host.call("GET", f"boards/{board}")[1]["prizes"]

    assert prizes[0]["rank"] == 1
    for key in (key for prize in prizes for key in prize["reward"]["unlocks"]):
        assert key.startswith(("title.", "frame.")) and content.entry(key)


def test_an_anchored_run_is_ranked_only_on_the_anchored_boards(host, player, content):
    ada, bob = player("Ada"), player("Bob")
    ada.submit(record_run(content, anchored=True))
    bob.submit(record_run(content))

    assert names(ada.board("wave_anchored").wait()) == [(1, "Ada")]
    assert names(ada.board("wave").wait()) == [(1, "Bob")]
