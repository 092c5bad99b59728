"""Friends. Two players are friends while each has given the other their consent."""

from fastapi import APIRouter

from game.online import Refusal
from game.online.text import tidy_code
from game.online.wire import Friends, Player
from tools.server.hall import Hall
from tools.server.routes.door import Caller, Changer, Coded, Here
from tools.server.routes.players import named
from tools.server.store.database import Sql

router = APIRouter()


@router.get("/friends")
def friends(hall: Here, caller: Caller) -> Friends:
    with hall.db.read() as sql:
        given, taken = _given(sql, caller), _taken(sql, caller)

        def listed(players: set[str]) -> list[Player]:
            return sorted((named(sql, one) for one in players), key=lambda one: (one.name, one.id))

        return Friends(
            code=sql.value("SELECT code FROM players WHERE id = ?", caller),
            friends=listed(given & taken),
            asking=listed(taken - given),
            asked=listed(given - taken),
        )


@router.post("/friends")
def ask(hall: Here, caller: Changer, form: Coded) -> Friends:
    with hall.db.write() as sql:
        other = sql.value("SELECT id FROM players WHERE code = ?", tidy_code(form.code))
        if other in (None, caller):
            raise Refusal("code", "no other player has this code")
        _consent(hall, sql, caller, other)
    return friends(hall, caller)


@router.put("/friends/{other}")
def accept(hall: Here, caller: Changer, other: str) -> Friends:
    with hall.db.write() as sql:
        if other not in _taken(sql, caller):
            raise Refusal("missing", "this player has not asked to be your friend")
        _consent(hall, sql, caller, other)
    return friends(hall, caller)


@router.delete("/friends/{other}")
def remove(hall: Here, caller: Changer, other: str) -> Friends:
    with hall.db.write() as sql:
        for pair in ((caller, other), (other, caller)):
            sql.change("DELETE FROM consents WHERE giver = ? AND taker = ?", *pair)
            unanswered = "DELETE FROM challenges WHERE sender = ? AND friend = ? AND answer IS NULL"
            sql.change(unanswered, *pair)
    return friends(hall, caller)


def friends_of(sql: Sql, player: str) -> set[str]:
    return _given(sql, player) & _taken(sql, player)


def _consent(hall: Hall, sql: Sql, giver: str, taker: str) -> None:
    most, given = hall.limits.friends, _given(sql, giver)
    if taker in given:
        return
    asking = _taken(sql, taker) - _given(sql, taker)
    if len(given) >= most or (len(asking) >= most and taker not in _taken(sql, giver)):
        raise Refusal("full", f"a player has at most {most} friends, and as many requests")
    sql.change("INSERT INTO consents VALUES (?, ?)", giver, taker)


def _given(sql: Sql, player: str) -> set[str]:
    return {one for (one,) in sql.rows("SELECT taker FROM consents WHERE giver = ?", player)}


def _taken(sql: Sql, player: str) -> set[str]:
    return {one for (one,) in sql.rows("SELECT giver FROM consents WHERE taker = ?", player)}
