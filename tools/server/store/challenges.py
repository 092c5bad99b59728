"""Challenges: their answers, both results, and who won."""

from game.online import ApiError
from game.online.challenges import compare_results
from game.online.protocol import Challenge, ChallengeSide
from tools.server.store.database import SqlConnection
from tools.server.store.players import player_info
from tools.server.store.runs import verified_result

UNTRIED = "answer IS NULL AND challenges.id NOT IN (SELECT challenge FROM challenge_attempts)"
"""The condition on a challenge that may still be withdrawn or declined."""
_CHALLENGES = (
    "SELECT challenges.id, sent, sender, run, friend, answer, due FROM challenges"
    " JOIN runs ON runs.id = run"
    " LEFT JOIN challenge_attempts ON challenge_attempts.challenge = challenges.id"
)


def challenges_of(sql: SqlConnection, player: str, now: float, most: int) -> list[Challenge]:
    """Those sent and received, the newest first. A friend sees one once its run is verified."""
    query = (
        f"{_CHALLENGES} WHERE sender = ? OR (friend = ? AND status = 'verified')"
        " ORDER BY challenges.rowid DESC LIMIT ?"
    )
    return [_challenge(sql, now, *row) for row in sql.rows(query, player, player, most)]


def challenges_between(
    sql: SqlConnection, player: str, other: str, now: float, most: int
) -> list[Challenge]:
    query = (
        f"{_CHALLENGES} WHERE (sender = ? AND friend = ?) OR (sender = ? AND friend = ?)"
        " ORDER BY challenges.rowid DESC LIMIT ?"
    )
    rows = sql.rows(query, player, other, other, player, most)
    return [_challenge(sql, now, *row) for row in rows]


def attach_answer(sql: SqlConnection, challenge: str, player: str, run: str, now: float) -> None:
    """Makes this run the challenge's answer. If the run is later rejected, the challenge
    reopens. A client that never announced its attempt may answer too."""
    if not sql.change(
        "UPDATE challenges SET answer = ? WHERE id = ? AND friend = ? AND answer IS NULL"
        " AND (SELECT status FROM runs WHERE runs.id = run) = 'verified'"
        " AND id NOT IN (SELECT challenge FROM challenge_attempts WHERE due <= ?)",
        *(run, challenge, player, now),
    ):
        raise ApiError("challenge", "you have no such open challenge")


def _challenge(
    sql: SqlConnection,
    now: float,
    name: str,
    sent: float,
    sender: str,
    run: str,
    friend: str,
    answer: str | None,
    due: float | None,
) -> Challenge:
    first, second = _side(sql, name, sender, run), _side(sql, name, friend, answer)
    forfeited = answer is None and due is not None and due <= now
    winner = sender if forfeited else None
    if first.result and second.result and (lead := compare_results(first.result, second.result)):
        winner = sender if lead > 0 else friend
    return Challenge(
        id=name,
        sent=sent,
        sender=first,
        friend=second,
        winner=winner,
        attempted=due is not None,
        forfeited=forfeited,
    )


def _side(sql: SqlConnection, challenge: str, player: str, run: str | None) -> ChallengeSide:
    seen = "SELECT 1 FROM results_seen WHERE challenge = ? AND player = ?"
    return ChallengeSide(
        player=player_info(sql, player),
        run=run,
        result=verified_result(sql, run),
        seen=bool(sql.row(seen, challenge, player)),
    )
