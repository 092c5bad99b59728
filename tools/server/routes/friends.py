"""Routes for friends and friend requests."""

from fastapi import APIRouter

from game.online import ApiError
from game.online.protocol import FriendList, PlayerInfo
from game.online.text import normalise_code
from tools.server.context import ServerContext
from tools.server.routes.dependencies import Caller, CodeBody, Context, RateLimitedCaller
from tools.server.store.database import SqlConnection
from tools.server.store.friends import asked_by, askers_of, either_blocks, end_friendship
from tools.server.store.players import player_info

router = APIRouter()


@router.get("/friends")
def friends(server: Context, caller: Caller) -> FriendList:
    with server.db.read() as sql:
        given, received = asked_by(sql, caller), askers_of(sql, caller)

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
        _ask(server, sql, caller, other)
    return friends(server, caller)


@router.put("/friends/{other}")
def accept_request(server: Context, caller: RateLimitedCaller, other: str) -> FriendList:
    with server.db.write() as sql:
        if other not in askers_of(sql, caller):
            raise ApiError("missing", "this player has not asked to be your friend")
        _ask(server, sql, caller, other)
    return friends(server, caller)


@router.delete("/friends/{other}")
def remove_friend(server: Context, caller: RateLimitedCaller, other: str) -> FriendList:
    with server.db.write() as sql:
        end_friendship(sql, caller, other)
    return friends(server, caller)


def _ask(server: ServerContext, sql: SqlConnection, giver: str, taker: str) -> None:
    limit, given = server.limits.friends, asked_by(sql, giver)
    if taker in given:
        return
    asking = askers_of(sql, taker) - asked_by(sql, taker)
    if len(given) >= limit or (len(asking) >= limit and taker not in askers_of(sql, giver)):
        raise ApiError("full", f"a player has at most {limit} friends, and as many requests")
    sql.change("INSERT INTO consents VALUES (?, ?)", giver, taker)
