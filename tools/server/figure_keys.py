"""The key with which the host reads players' figures. Only its hash is stored."""

import secrets

from tools.server.store.database import SqlConnection
from tools.server.store.players import token_hash


def replace_figure_key(sql: SqlConnection) -> str:
    """Returns a new key, which ends the one before it."""
    key = secrets.token_hex(32)
    sql.change("DELETE FROM figure_keys")
    sql.change("INSERT INTO figure_keys VALUES (?)", token_hash(key))
    return key


def is_figure_key(sql: SqlConnection, key: str) -> bool:
    return bool(sql.row("SELECT 1 FROM figure_keys WHERE key_hash = ?", token_hash(key.strip())))
