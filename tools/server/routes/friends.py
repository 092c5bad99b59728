"""Friends. Two players are friends while each has given the other their consent."""

from fastapi import APIRouter

from game.online import ApiError
from game.online.protocol import FriendList, PlayerInfo
from game.online.text import normalise_code
from tools.server.context import ServerContext
from tools.server.routes.dependencies import Caller, CodeBody, Context, RateLimitedCaller
from tools.server.routes.players import player_info
from tools.server.store.database import SqlConnection

router = APIRouter()


@router.get("/friends")
def friends(server: Context, caller: Caller) -> FriendList:
    with server.db.read() as sql:
        given, taken = _consents_given(sql, caller), _consents_received(sql, caller)

        def listed(players: set[str]) -> list[PlayerInfo]:
            return sorted(
                (player_info(sql, one) for one in players), key=lambda one: (one.name, one.id)
            )

        return FriendList(
            code=sql.value("SELECT code FROM players WHERE id = ?", caller),
            friends=listed(given & taken),
            asking=listed(taken - given),
            asked=listed(given - taken),
        )


@router.post("/friends")
def ask(server: Context, caller: RateLimitedCaller, form: CodeBody) -> FriendList:
    with server.db.write() as sql:
        other = sql.value("SELECT id FROM players WHERE code = ?", normalise_code(form.code))
        if other in (None, caller):
            raise ApiError("code", "no other player has this code")
        _add_consent(server, sql, caller, other)
    return friends(server, caller)


@router.put("/friends/{other}")
def accept(server: Context, caller: RateLimitedCaller, other: str) -> FriendList:
    with server.db.write() as sql:
        if other not in _consents_received(sql, caller):
            raise ApiError("missing", "this player has not asked to be your friend")
        _add_consent(server, sql, caller, other)
    return friends(server, caller)


@router.delete("/friends/{other}")
def remove(server: Context, caller: RateLimitedCaller, other: str) -> FriendList:
    with server.db.write() as sql:
        for pair in ((caller, other), (other, caller)):
            sql.change("DELETE FROM consents WHERE giver = ? AND taker = ?", *pair)
            unanswered = "DELETE FROM challenges WHERE sender = ? AND friend = ? AND answer IS NULL"
            sql.change(unanswered, *pair)
    return friends(server, caller)


def friends_of(sql: SqlConnection, player: str) -> set[str]:
    return _consents_given(sql, player) & _consents_received(sql, player)


def _add_consent(server: ServerContext, sql: SqlConnection, giver: str, taker: str) -> None:
    most, given = server.limits.friends, _consents_given(sql, giver)
    if taker in given:
        return
    asking = _consents_received(sql, taker) - _consents_given(sql, taker)
    if len(given) >= most or (len(asking) >= most and taker not in _consents_received(sql, giver)):
        raise ApiError("full", f"a player has at most {most} friends, and as many requests")
    sql.change("INSERT INTO consents VALUES (?, ?)", giver, taker)


def _consents_given(sql: SqlConnection, player: str) -> set[str]:
    return {one for (one,) in sql.rows("SELECT taker FROM consents WHERE giver = ?", player)}


def _consents_received(sql: SqlConnection, player: str) -> set[str]:
    return {one for (one,) in sql.rows("SELECT giver FROM consents WHERE taker = ?", player)}
