"""Routes for signing up, and for a player's own name and code."""

import secrets

from fastapi import APIRouter, Request

from game.online.protocol import Credentials, OwnPlayerInfo
from game.online.text import clean_text
from tools.server.routes.dependencies import (
    Caller,
    Context,
    NameBody,
    RateLimitedCaller,
    client_address,
)
from tools.server.store.database import new_code, new_id
from tools.server.store.players import token_hash

router = APIRouter()


@router.post("/players")
def sign_up(request: Request, server: Context, body: NameBody) -> Credentials:
    name = clean_text(body.name, "name")
    credentials = Credentials(id=new_id(), token=secrets.token_hex(32))
    server.signups.spend(client_address(request))
    with server.db.write() as sql:
        row = (credentials.id, name, new_code(sql), token_hash(credentials.token))
        sql.change("INSERT INTO players VALUES (?, ?, ?, ?)", *row)
    return credentials


@router.get("/me")
def me(server: Context, caller: Caller) -> OwnPlayerInfo:
    with server.db.read() as sql:
        name, code = sql.row("SELECT name, code FROM players WHERE id = ?", caller)
    return OwnPlayerInfo(id=caller, name=name, code=code)


@router.put("/me")
def rename(server: Context, caller: RateLimitedCaller, body: NameBody) -> OwnPlayerInfo:
    with server.db.write() as sql:
        sql.change(
            "UPDATE players SET name = ? WHERE id = ?", clean_text(body.name, "name"), caller
        )
    return me(server, caller)
