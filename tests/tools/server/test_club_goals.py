from datetime import UTC, datetime

import pytest

from game.online.protocol import Award, VerifiedResult
from game.profile import Profile
from tests.tools.server.short_runs import charging, record_run
from tools.server.club_goals import club_goal, count_run, pay_if_met
from tools.server.store.clubs import leave_club
from tools.server.store.database import Database

WEEK = 7 * 86400
MONDAY = datetime(2027, 1, 4, tzinfo=UTC).timestamp()
CLEAR = VerifiedResult(hero="", mode="", wave=10, ticks=40_000, kills=25_000, cleared_ticks=40_000)
GIVEN_UP = VerifiedResult(hero="", mode="", wave=1, ticks=60, kills=0, cleared_ticks=None)


@pytest.fixture
def sql(tmp_path):
    """Mira, Bo and Cy are the Moths, and Di is the Owls."""
    database = Database(tmp_path / "server.sqlite")
    with database.write() as sql:
        for club in ("moths", "owls"):
            sql.change("INSERT INTO clubs VALUES (?, '', ?, '')", club, club)
        for name in ("mira", "bo", "cy", "di"):
            sql.change("INSERT INTO players VALUES (?, ?, ?, ?)", *[name] * 4)
            join(sql, "owls" if name == "di" else "moths", name)
        yield sql
    database.close()


def join(sql, club, player):
    sql.change("INSERT INTO members VALUES (NULL, ?, ?)", player, club)


def paid(sql):
    return sorted(player for (player,) in sql.rows("SELECT player FROM awards"))


def week_of(sql, counts):
    weeks = (MONDAY + week * WEEK for week in range(52))
    return next(now for now in weeks if club_goal(sql, "moths", now).counts == counts)


@pytest.mark.parametrize(
    ("counts", "amount"), [("kills", 25_000), ("waves", 10), ("clears", 1), ("minutes", 11)]
)
def test_each_goal_counts_a_clear_and_nothing_for_giving_up(sql, counts, amount):
    monday = week_of(sql, counts)

    count_run(sql, "mira", CLEAR, monday)
    count_run(sql, "mira", CLEAR, monday + WEEK - 1)
    count_run(sql, "bo", GIVEN_UP, monday)
    count_run(sql, "di", CLEAR, monday)

    assert club_goal(sql, "moths", monday).shares == {"mira": 2 * amount}
    assert club_goal(sql, "moths", monday + WEEK).progress == 0


def test_all_who_add_to_a_met_goal_are_paid_once_even_if_they_come_late(sql):
    now = week_of(sql, "clears")
    for player in ("mira", "bo"):
        count_run(sql, player, CLEAR, now)
    assert paid(sql) == []

    count_run(sql, "mira", CLEAR, now)
    assert paid(sql) == ["bo", "mira"]

    leave_club(sql, "owls", "di")
    join(sql, "moths", "di")
    assert club_goal(sql, "moths", now).target == 3
    for player in ("di", "mira"):
        count_run(sql, player, CLEAR, now)
    assert paid(sql) == ["bo", "di", "mira"]


def test_the_game_pays_a_goals_award_once_and_says_what_it_is_for(sql, content, tmp_path):
    now = week_of(sql, "clears")
    for _ in range(3):
        count_run(sql, "mira", CLEAR, now)
    award = Award.model_validate_json(sql.value("SELECT award FROM awards"))

    with Profile(content, tmp_path / "profile") as profile:
        for _ in range(2):
            assert profile.boards.pay_prize(award.id, award.board, award.reward)
        paid_for_goal = [one.reward for one in profile.take_notices() if one.cause == "club"]

    assert paid_for_goal == [club_goal(sql, "moths", now).reward]


def test_moving_to_another_club_does_not_pay_twice(sql):
    now = week_of(sql, "clears")
    for _ in range(3):
        count_run(sql, "mira", CLEAR, now)
    leave_club(sql, "moths", "mira")
    join(sql, "owls", "mira")

    for player in ("mira", "di"):
        count_run(sql, player, CLEAR, now)

    assert paid(sql) == ["di", "mira"]


def test_the_target_follows_the_clubs_size_but_is_never_that_of_one_player(sql):
    now = week_of(sql, "clears")
    for player in ("mira", "bo"):
        count_run(sql, player, CLEAR, now)

    leave_club(sql, "moths", "cy")
    pay_if_met(sql, "moths", now)

    assert paid(sql) == ["bo", "mira"]
    assert club_goal(sql, "owls", now).target == 2


def test_a_verified_run_counts_and_the_same_play_again_does_not(sql, host, player, content):
    mira = player("Mira")
    mira.found_club("Moths").wait()
    while club_goal(sql, "moths", host.now).counts != "kills":
        host.now += WEEK
    run = record_run(content, 0, charging, kills=1)
    longer = record_run(content, run.result.ticks + 1, charging, seed=run.result.seed)

    assert [mira.submit(one).state for one in (run, longer)] == ["verified"] * 2

    assert mira.club().wait().goal.shares == {mira.id: run.result.kills}
