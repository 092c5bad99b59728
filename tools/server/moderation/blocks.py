"""Whether two players may reach each other."""

from tools.server.store.database import SqlConnection


def either_blocks(sql: SqlConnection, player: str, other: str) -> bool:
    return bool(
        sql.row(
            "SELECT 1 FROM ignored WHERE how = 'blocked'"
            " AND ((player = ? AND other = ?) OR (player = ? AND other = ?))",
            *(player, other, other, player),
        )
    )
