"""A club's weekly goal: what its members' verified runs add up to, and who is paid for it."""

from datetime import date, timedelta
from functools import cache
from pathlib import Path

import tomli
from pydantic import BaseModel

from components.units import TICKS_PER_SECOND
from data.schema.progress.goals import Reward
from game.online.protocol import Award, ClubGoal, GoalMeasure, VerifiedResult
from game.profile.boards import CLUB_GOAL
from game.profile.core.dates import DateRange, day_of
from tools.server.store.awards import give_award
from tools.server.store.clubs import club_of, members_of
from tools.server.store.database import SqlConnection

GOALS = Path(__file__).with_name("club_goals.toml")


class _GoalDef(BaseModel):
    counts: GoalMeasure
    each: int
    reward: Reward


class _GoalsFile(BaseModel):
    fewest_members: int
    goals: list[_GoalDef]


def club_goal(sql: SqlConnection, club: str, now: float) -> ClubGoal:
    """The goal of the week that holds this time. Its target follows the club's size until it is
    met."""
    week = _week_of(now)
    goal, key = _goal_of(week.first), (club, week.first.isoformat())
    shares = dict(
        sql.rows("SELECT player, amount FROM goal_shares WHERE club = ? AND week = ?", *key)
    )
    met_at = sql.value("SELECT target FROM goals_met WHERE club = ? AND week = ?", *key)
    members = members_of(sql, club)
    return ClubGoal(
        counts=goal.counts,
        target=met_at or goal.each * max(len(members), _goals_file().fewest_members),
        progress=sum(shares.values()),
        shares={member: shares[member] for member in members if member in shares},
        ends=week.ends,
        reward=goal.reward,
    )


def count_run(sql: SqlConnection, player: str, result: VerifiedResult, received: float) -> None:
    """Adds a verified run to the goal of the player's club, if they have one."""
    if not (club := club_of(sql, player)):
        return
    monday = _week_of(received).first
    if amount := _amounts(result)[_goal_of(monday).counts]:
        sql.change(
            "INSERT INTO goal_shares VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET amount = amount + excluded.amount",
            *(club, monday.isoformat(), player, amount),
        )
        pay_if_met(sql, club, received)


def pay_if_met(sql: SqlConnection, club: str, now: float) -> None:
    """Pays each member who has added to a goal that is met. A player is paid once a week, whatever
    clubs they move between."""
    goal, monday = club_goal(sql, club, now), _week_of(now).first.isoformat()
    if goal.progress < goal.target:
        return
    sql.change("INSERT OR IGNORE INTO goals_met VALUES (?, ?, ?)", club, monday, goal.target)
    for player in goal.shares:
        name = f"goal-{monday}-{player}"
        award = Award(id=name, board=CLUB_GOAL, rank=1, ended=now, reward=goal.reward)
        give_award(sql, player, award)


def _amounts(result: VerifiedResult) -> dict[GoalMeasure, int]:
    """Each is 0 for a run that is given up at once."""
    cleared = result.cleared_ticks is not None
    return {
        "kills": result.kills,
        "waves": max(0, result.wave - 1) + cleared,
        "clears": int(cleared),
        "minutes": result.ticks // (60 * TICKS_PER_SECOND),
    }


def _week_of(now: float) -> DateRange:
    day = day_of(now)
    monday = day - timedelta(day.weekday())
    return DateRange(monday, monday + timedelta(7))


def _goal_of(monday: date) -> _GoalDef:
    goals = _goals_file().goals
    return goals[monday.toordinal() // 7 % len(goals)]


@cache
def _goals_file() -> _GoalsFile:
    return _GoalsFile.model_validate(tomli.loads(GOALS.read_text("utf-8")))
