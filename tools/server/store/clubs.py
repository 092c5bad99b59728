"""Who is in a club, and what becomes of it when a member goes."""

from game.online import ApiError
from tools.server.store.database import SqlConnection, new_code


def club_of(sql: SqlConnection, player: str | None) -> str | None:
    club: str | None = sql.value("SELECT club FROM members WHERE player = ?", player)
    return club


def required_club_of(sql: SqlConnection, player: str) -> str:
    """Raises `ApiError` if the player is in none."""
    if not (club := club_of(sql, player)):
        raise ApiError("no_club", "you are in no club")
    return club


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


def change_code(sql: SqlConnection, club: str) -> None:
    """After a removal: with the old code that person would be back at once, as a new player."""
    sql.change("UPDATE clubs SET code = ? WHERE id = ?", new_code(sql), club)
