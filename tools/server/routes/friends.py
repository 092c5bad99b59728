"""Routes for friends. Two players are friends while each has given the other their consent."""

from fastapi import APIRouter

from game.online import ApiError
from game.online.protocol import FriendList, PlayerInfo
from game.online.text import normalise_code
from tools.server.context import ServerContext
from tools.server.moderation.blocks import either_blocks
from tools.server.routes.dependencies import Caller, CodeBody, Context, RateLimitedCaller
from tools.server.routes.players import player_info
from tools.server.store.challenges import UNTRIED
from tools.server.store.database import SqlConnection

router = APIRouter()


@router.get("/friends")
def friends(server: Context, caller: Caller) -> FriendList:
    with server.db.read() as sql:
        given, received = _consents_given(sql, caller), _consents_received(sql, caller)

        def sorted_infos(players: set[str]) -> list[PlayerInfo]:
            return sorted(
                (player_info(sql, other) for other in players),
                key=lambda other: (other.name, other.id),
            )

        return FriendList(
            code=sql.value("SELECT code FROM players WHERE id = ?", caller),
            friends=sorted_infos(given & received),
            asking=sorted_infos(received - given),
            asked=sorted_infos(given - received),
        )


@router.post("/friends")
def send_request(server: Context, caller: RateLimitedCaller, body: CodeBody) -> FriendList:
    with server.db.write() as sql:
        other = sql.value("SELECT id FROM players WHERE code = ?", normalise_code(body.code))
        if other in (None, caller) or either_blocks(sql, caller, other):
            raise ApiError("code", "no other player has this code")
        _add_consent(server, sql, caller, other)
    return friends(server, caller)


@router.put("/friends/{other}")
def accept_request(server: Context, caller: RateLimitedCaller, other: str) -> FriendList:
    with server.db.write() as sql:
        if other not in _consents_received(sql, caller):
            raise ApiError("missing", "this player has not asked to be your friend")
        _add_consent(server, sql, caller, other)
    return friends(server, caller)


@router.delete("/friends/{other}")
def remove_friend(server: Context, caller: RateLimitedCaller, other: str) -> FriendList:
    with server.db.write() as sql:
        end_friendship(sql, caller, other)
    return friends(server, caller)


def end_friendship(sql: SqlConnection, player: str, other: str) -> None:
    """A challenge whose attempt has begun stays, so that nobody escapes a loss this way."""
    for pair in ((player, other), (other, player)):
        sql.change("DELETE FROM consents WHERE giver = ? AND taker = ?", *pair)
        sql.change(f"DELETE FROM challenges WHERE sender = ? AND friend = ? AND {UNTRIED}", *pair)


def friends_of(sql: SqlConnection, player: str) -> set[str]:
    return _consents_given(sql, player) & _consents_received(sql, player)


def _add_consent(server: ServerContext, sql: SqlConnection, giver: str, taker: str) -> None:
    limit, given = server.limits.friends, _consents_given(sql, giver)
    if taker in given:
        return
    asking = _consents_received(sql, taker) - _consents_given(sql, taker)
    if len(given) >= limit or (
        len(asking) >= limit and taker not in _consents_received(sql, giver)
    ):
        raise ApiError("full", f"a player has at most {limit} friends, and as many requests")
    sql.change("INSERT INTO consents VALUES (?, ?)", giver, taker)


def _consents_given(sql: SqlConnection, player: str) -> set[str]:
    return {other for (other,) in sql.rows("SELECT taker FROM consents WHERE giver = ?", player)}


def _consents_received(sql: SqlConnection, player: str) -> set[str]:
    return {other for (other,) in sql.rows("SELECT giver FROM consents WHERE taker = ?", player)}
