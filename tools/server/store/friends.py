"""Who is whose friend, and who blocks whom.

Two players are friends while each has asked the other. The table `consents` has a row for each ask.
"""

from tools.server.store.challenges import UNTRIED
from tools.server.store.database import SqlConnection


def either_blocks(sql: SqlConnection, player: str, other: str) -> bool:
    return bool(
        sql.row(
            "SELECT 1 FROM ignored WHERE how = 'blocked'"
            " AND ((player = ? AND other = ?) OR (player = ? AND other = ?))",
            *(player, other, other, player),
        )
    )


def asked_by(sql: SqlConnection, player: str) -> set[str]:
    """Their friends, and those who have yet to answer them."""
    return {other for (other,) in sql.rows("SELECT taker FROM consents WHERE giver = ?", player)}


def askers_of(sql: SqlConnection, player: str) -> set[str]:
    """Their friends, and those whom they have yet to answer."""
    return {other for (other,) in sql.rows("SELECT giver FROM consents WHERE taker = ?", player)}


def friends_of(sql: SqlConnection, player: str) -> set[str]:
    return asked_by(sql, player) & askers_of(sql, player)


def end_friendship(sql: SqlConnection, player: str, other: str) -> None:
    """A challenge whose attempt has begun stays, so that nobody escapes a loss this way."""
    for pair in ((player, other), (other, player)):
        sql.change("DELETE FROM consents WHERE giver = ? AND taker = ?", *pair)
        sql.change(f"DELETE FROM challenges WHERE sender = ? AND friend = ? AND {UNTRIED}", *pair)
