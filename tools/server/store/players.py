"""Finds a player, by their id or their token."""

import hashlib

from game.online.protocol import PlayerInfo
from tools.server.store.database import Database, SqlConnection


def token_hash(token: str) -> bytes:
    """The form in which a token is stored. It is 256 random bits, so it needs no salt or slow
    hash."""
    return hashlib.sha256(token.encode()).digest()


def player_with_token(db: Database, token: str) -> PlayerInfo | None:
    with db.read() as sql:
        row = sql.row("SELECT id, name FROM players WHERE token_hash = ?", token_hash(token))
    return PlayerInfo(id=row[0], name=row[1]) if row else None


def player_info(sql: SqlConnection, player: str) -> PlayerInfo:
    return PlayerInfo(id=player, name=sql.value("SELECT name FROM players WHERE id = ?", player))
