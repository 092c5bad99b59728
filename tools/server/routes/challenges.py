"""Challenges: a friend plays the same run, against the sender's ghost."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from game.online import Refusal
from game.online.wire import Challenge, Challenges, Outcome, RunReport, Side
from tools.server.routes.door import Caller, Changer, Here, form
from tools.server.routes.friends import friends_of
from tools.server.routes.players import named
from tools.server.store.database import Sql, new_id

router = APIRouter()

LISTED = 100

_SEEN = (
    "SELECT challenges.id, sent, sender, run, friend, answer FROM challenges"
    " JOIN runs ON runs.id = run WHERE sender = :me OR (friend = :me AND status = 'verified')"
    " ORDER BY challenges.rowid DESC LIMIT :most"
)


class _Dare(BaseModel):
    friend: str
    run: str


@router.get("/challenges")
def challenges(hall: Here, caller: Caller) -> Challenges:
    with hall.db.read() as sql:
        rows = sql.execute(_SEEN, {"me": caller, "most": LISTED}).fetchall()
        return Challenges(challenges=[_challenge(sql, *row) for row in rows])


@router.post("/challenges")
def send(hall: Here, caller: Changer, dare: Annotated[_Dare, Depends(form(_Dare))]) -> Challenges:
    own = "SELECT rules FROM runs WHERE id = ? AND player = ? AND status != ? AND challenge IS NULL"
    unanswered = "SELECT count(*) FROM challenges WHERE sender = ? AND answer IS NULL"
    with hall.db.write() as sql:
        if dare.friend not in friends_of(sql, caller):
            raise Refusal("forbidden", "only a friend can be challenged")
        if not (rules := sql.value(own, dare.run, caller, "rejected")):
            raise Refusal("missing", "you have no such ranked run")
        if rules != hall.content.rules_version:
            raise Refusal("rules", "a run from an earlier release cannot be answered")
        row = (new_id(), caller, dare.friend, hall.clock(), dare.run)
        sql.change("INSERT OR IGNORE INTO challenges VALUES (?, ?, ?, ?, ?, NULL)", *row)
        if sql.value(unanswered, caller) > hall.limits.challenges:
            raise Refusal("full", f"{hall.limits.challenges} of your challenges have no answer yet")
    return challenges(hall, caller)


@router.delete("/challenges/{challenge}")
def drop(hall: Here, caller: Changer, challenge: str) -> Challenges:
    delete = "DELETE FROM challenges WHERE id = ? AND ? IN (sender, friend) AND answer IS NULL"
    with hall.db.write() as sql:
        if not sql.change(delete, challenge, caller):
            raise Refusal("missing", "you have no such open challenge")
    return challenges(hall, caller)


def answer(sql: Sql, challenge: str, player: str, run: str) -> None:
    """If the run is rejected, the challenge opens again."""
    if not sql.change(
        "UPDATE challenges SET answer = ? WHERE id = ? AND friend = ? AND answer IS NULL"
        " AND (SELECT status FROM runs WHERE runs.id = run) = 'verified'",
        *(run, challenge, player),
    ):
        raise Refusal("challenge", "you have no such open challenge")


def _challenge(
    sql: Sql, name: str, sent: float, sender: str, run: str, friend: str, answer: str | None
) -> Challenge:
    first, second = _side(sql, sender, run), _side(sql, friend, answer)
    winner = None
    if first.result and second.result and _merit(first.result) != _merit(second.result):
        winner = sender if _merit(first.result) > _merit(second.result) else friend
    return Challenge(id=name, sent=sent, sender=first, friend=second, winner=winner)


def _side(sql: Sql, player: str, run: str | None) -> Side:
    report = sql.value("SELECT report FROM runs WHERE id = ?", run)
    result = RunReport.model_validate_json(report).result if report else None
    return Side(player=named(sql, player), run=run, result=result)


def _merit(result: Outcome) -> tuple[int, ...]:
    """The furthest wave, then the faster clear, then the most kills. Time alone would reward
    giving up as soon as the ghost's last wave began."""
    cleared = result.cleared_ticks
    return result.wave, cleared is not None, -(cleared or 0), result.kills
