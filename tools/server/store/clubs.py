"""Who is in a club, and what becomes of it when a member goes."""

from tools.server.store.database import SqlConnection


def members_of(sql: SqlConnection, club: str) -> list[str]:
    """The ids of the club's members, in the order that they joined."""
    query = "SELECT player FROM members WHERE club = ? ORDER BY number"
    return [player for (player,) in sql.rows(query, club)]


def leave_club(sql: SqlConnection, club: str, player: str) -> None:
    """An owner's club passes to its oldest member, and an empty one ends."""
    sql.change("DELETE FROM members WHERE player = ?", player)
    if members := members_of(sql, club):
        sql.change(
            "UPDATE clubs SET owner = ? WHERE id = ? AND owner = ?", members[0], club, player
        )
    else:
        sql.change("DELETE FROM clubs WHERE id = ?", club)
