"""Players."""

import secrets

from fastapi import APIRouter, Request

from game.online.text import plain
from game.online.wire import Me, Player, Welcome
from tools.server.routes.door import Caller, Changer, Here, Named, origin, token_hash
from tools.server.store.database import Sql, new_code, new_id

router = APIRouter()


@router.post("/players")
def sign_up(request: Request, hall: Here, form: Named) -> Welcome:
    name, welcome = plain(form.name, "name"), Welcome(id=new_id(), token=secrets.token_hex(32))
    hall.signups.spend(origin(request))
    with hall.db.write() as sql:
        row = (welcome.id, name, new_code(sql), token_hash(welcome.token))
        sql.change("INSERT INTO players VALUES (?, ?, ?, ?)", *row)
    return welcome


@router.get("/me")
def me(hall: Here, caller: Caller) -> Me:
    with hall.db.read() as sql:
        name, code = sql.row("SELECT name, code FROM players WHERE id = ?", caller)
    return Me(id=caller, name=name, code=code)


@router.put("/me")
def rename(hall: Here, caller: Changer, form: Named) -> Me:
    with hall.db.write() as sql:
        sql.change("UPDATE players SET name = ? WHERE id = ?", plain(form.name, "name"), caller)
    return me(hall, caller)


def named(sql: Sql, player: str) -> Player:
    return Player(id=player, name=sql.value("SELECT name FROM players WHERE id = ?", player))
