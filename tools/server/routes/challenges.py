"""Routes for challenges, in which a friend plays the same run against the sender's ghost."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from game.online import ApiError
from game.online.protocol import ChallengeList
from tools.server.context import ServerContext
from tools.server.routes.dependencies import Caller, Context, KeyBody, RateLimitedCaller, json_body
from tools.server.store.challenges import UNTRIED, challenges_of
from tools.server.store.database import new_id
from tools.server.store.friends import friends_of
from tools.server.store.runs import verified_result
from tools.server.tournaments.attempts import tournament_of_run

router = APIRouter()

MAX_LISTED = 100


class _ChallengeRequest(BaseModel):
    friend: str
    run: str


class _SeenRequest(BaseModel):
    challenges: set[str]


@router.get("/challenges")
def challenges(server: Context, caller: Caller) -> ChallengeList:
    with server.db.read() as sql:
        return ChallengeList(challenges=challenges_of(sql, caller, server.clock(), MAX_LISTED))


@router.post("/challenges")
def send(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_ChallengeRequest, Depends(json_body(_ChallengeRequest))],
) -> ChallengeList:
    own = "SELECT rules FROM runs WHERE id = ? AND player = ? AND status != ? AND challenge IS NULL"
    unanswered = f"SELECT count(*) FROM challenges WHERE sender = ? AND {UNTRIED}"
    with server.db.write() as sql:
        if body.friend not in friends_of(sql, caller):
            raise ApiError("forbidden", "only a friend can be challenged")
        if not (rules := sql.value(own, body.run, caller, "rejected")):
            raise ApiError("missing", "you have no such ranked run")
        if tournament_of_run(sql, body.run):
            raise ApiError("missing", "a tournament's run is not a ranked run")
        _check_rules(server, rules)
        if (result := verified_result(sql, body.run)) and result.heroes > 1:
            raise ApiError("challenge", "a party's run cannot be a challenge")
        row = (new_id(), caller, body.friend, server.clock(), body.run)
        sql.change("INSERT OR IGNORE INTO challenges VALUES (?, ?, ?, ?, ?, NULL)", *row)
        if sql.value(unanswered, caller) > server.limits.challenges:
            raise ApiError(
                "full", f"{server.limits.challenges} of your challenges have no answer yet"
            )
    return challenges(server, caller)


@router.post("/challenges/{challenge}/attempt")
def begin_attempt(
    server: Context,
    caller: RateLimitedCaller,
    challenge: str,
    body: KeyBody,
) -> ChallengeList:
    """From here on, a friend who sends no run in time loses."""
    waiting = (
        "SELECT rules FROM challenges JOIN runs ON runs.id = run"
        " WHERE challenges.id = ? AND friend = ? AND answer IS NULL AND status = 'verified'"
    )
    begun = "SELECT 1 FROM challenge_attempts WHERE challenge = ? AND key = ? AND due > ?"
    now = server.clock()
    with server.db.write() as sql:
        if not (rules := sql.value(waiting, challenge, caller)):
            raise ApiError("challenge", "you have no such open challenge")
        _check_rules(server, rules)
        row = (challenge, body.key, now + server.limits.attempt_hours * 3600)
        sql.change("INSERT OR IGNORE INTO challenge_attempts VALUES (?, ?, ?)", *row)
        if not sql.row(begun, challenge, body.key, now):
            raise ApiError("challenge", "you have used this challenge's one attempt")
    return challenges(server, caller)


@router.post("/challenges/seen")
def mark_seen(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_SeenRequest, Depends(json_body(_SeenRequest))],
) -> ChallengeList:
    with server.db.write() as sql:
        for own in challenges_of(sql, caller, server.clock(), MAX_LISTED):
            if own.decided and own.id in body.challenges:
                sql.change("INSERT OR IGNORE INTO results_seen VALUES (?, ?)", own.id, caller)
    return challenges(server, caller)


@router.delete("/challenges/{challenge}")
def drop(server: Context, caller: RateLimitedCaller, challenge: str) -> ChallengeList:
    delete = f"DELETE FROM challenges WHERE id = ? AND ? IN (sender, friend) AND {UNTRIED}"
    concede = (
        "UPDATE challenge_attempts SET due = 0 WHERE challenge ="
        " (SELECT id FROM challenges WHERE id = ? AND friend = ? AND answer IS NULL)"
    )
    with server.db.write() as sql:
        if not (sql.change(delete, challenge, caller) or sql.change(concede, challenge, caller)):
            raise ApiError("missing", "you have no such open challenge")
    return challenges(server, caller)


def _check_rules(server: ServerContext, rules: int) -> None:
    if rules != server.content.rules_version:
        raise ApiError("rules", "a run from an earlier release cannot be answered")
