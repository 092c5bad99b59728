"""Routes for challenges, in which a friend plays the same run against the sender's ghost."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from game.online import ApiError
from game.online.protocol import Challenge, ChallengeList, ChallengeSide, RunReport, VerifiedResult
from tools.server.routes.dependencies import Caller, Context, RateLimitedCaller, json_body
from tools.server.routes.friends import friends_of
from tools.server.routes.players import player_info
from tools.server.store.database import SqlConnection, new_id
from tools.server.tournaments.attempts import tournament_of_run

router = APIRouter()

MAX_LISTED = 100

_VISIBLE_CHALLENGES = (
    "SELECT challenges.id, sent, sender, run, friend, answer FROM challenges"
    " JOIN runs ON runs.id = run WHERE sender = :me OR (friend = :me AND status = 'verified')"
    " ORDER BY challenges.rowid DESC LIMIT :most"
)


class _ChallengeRequest(BaseModel):
    friend: str
    run: str


@router.get("/challenges")
def challenges(server: Context, caller: Caller) -> ChallengeList:
    with server.db.read() as sql:
        rows = sql.execute(_VISIBLE_CHALLENGES, {"me": caller, "most": MAX_LISTED}).fetchall()
        return ChallengeList(challenges=[_challenge(sql, *row) for row in rows])


@router.post("/challenges")
def send(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_ChallengeRequest, Depends(json_body(_ChallengeRequest))],
) -> ChallengeList:
    own = "SELECT rules FROM runs WHERE id = ? AND player = ? AND status != ? AND challenge IS NULL"
    unanswered = "SELECT count(*) FROM challenges WHERE sender = ? AND answer IS NULL"
    with server.db.write() as sql:
        if body.friend not in friends_of(sql, caller):
            raise ApiError("forbidden", "only a friend can be challenged")
        if not (rules := sql.value(own, body.run, caller, "rejected")):
            raise ApiError("missing", "you have no such ranked run")
        if tournament_of_run(sql, body.run):
            raise ApiError("missing", "a tournament's run is not a ranked run")
        if rules != server.content.rules_version:
            raise ApiError("rules", "a run from an earlier release cannot be answered")
        row = (new_id(), caller, body.friend, server.clock(), body.run)
        sql.change("INSERT OR IGNORE INTO challenges VALUES (?, ?, ?, ?, ?, NULL)", *row)
        if sql.value(unanswered, caller) > server.limits.challenges:
            raise ApiError(
                "full", f"{server.limits.challenges} of your challenges have no answer yet"
            )
    return challenges(server, caller)


@router.delete("/challenges/{challenge}")
def drop(server: Context, caller: RateLimitedCaller, challenge: str) -> ChallengeList:
    delete = "DELETE FROM challenges WHERE id = ? AND ? IN (sender, friend) AND answer IS NULL"
    with server.db.write() as sql:
        if not sql.change(delete, challenge, caller):
            raise ApiError("missing", "you have no such open challenge")
    return challenges(server, caller)


def attach_answer(sql: SqlConnection, challenge: str, player: str, run: str) -> None:
    """Makes this run the challenge's answer. If the run is later rejected, the challenge
    reopens."""
    if not sql.change(
        "UPDATE challenges SET answer = ? WHERE id = ? AND friend = ? AND answer IS NULL"
        " AND (SELECT status FROM runs WHERE runs.id = run) = 'verified'",
        *(run, challenge, player),
    ):
        raise ApiError("challenge", "you have no such open challenge")


def _challenge(
    sql: SqlConnection,
    name: str,
    sent: float,
    sender: str,
    run: str,
    friend: str,
    answer: str | None,
) -> Challenge:
    first, second = _side(sql, sender, run), _side(sql, friend, answer)
    winner = None
    if first.result and second.result and _ranking_key(first.result) != _ranking_key(second.result):
        winner = sender if _ranking_key(first.result) > _ranking_key(second.result) else friend
    return Challenge(id=name, sent=sent, sender=first, friend=second, winner=winner)


def _side(sql: SqlConnection, player: str, run: str | None) -> ChallengeSide:
    report = sql.value("SELECT report FROM runs WHERE id = ?", run)
    result = RunReport.model_validate_json(report).result if report else None
    return ChallengeSide(player=player_info(sql, player), run=run, result=result)


def _ranking_key(result: VerifiedResult) -> tuple[int, ...]:
    """The furthest wave wins, then the faster clear, then the most kills. Ranking by time alone
    would reward giving up as soon as the ghost's last wave began."""
    cleared = result.cleared_ticks
    return result.wave, cleared is not None, -(cleared or 0), result.kills
