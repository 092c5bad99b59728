"""Stores the prizes that players have won, until they claim them."""

from game.online.protocol import Award
from tools.server.store.database import SqlConnection


def give_award(sql: SqlConnection, player: str, award: Award) -> None:
    """One with the same id is given only once."""
    insert = "INSERT OR IGNORE INTO awards (id, player, award) VALUES (?, ?, ?)"
    sql.change(insert, award.id, player, award.model_dump_json())
