"""Removes a message, a guide, a pack or a player, for the host."""

from collections.abc import Callable

from tools.server.store.clubs import change_code, club_of, leave_club
from tools.server.store.database import SqlConnection
from tools.server.store.leaderboard import LeaderboardPeriod
from tools.server.store.packs import remove_pack, remove_packs_of

_OWN_RUNS = "(SELECT number FROM runs WHERE player = :player)"
_FORGET_PLAYER = (
    "DELETE FROM challenges WHERE :player IN (sender, friend)",
    f"DELETE FROM replays WHERE run IN {_OWN_RUNS}",
    f"DELETE FROM courses WHERE run IN {_OWN_RUNS}",
    "DELETE FROM runs WHERE player = :player",
    "DELETE FROM awards WHERE player = :player",
    "DELETE FROM consents WHERE :player IN (giver, taker)",
    "DELETE FROM bans WHERE player = :player",
    "DELETE FROM messages WHERE author = :player",
)
"""Version 1's tables have no reference to `players`. The later ones follow by themselves."""


def remove(sql: SqlConnection, kind: str, subject: str) -> bool:
    """Removes it and the reports of it. Returns False if there is neither."""
    removed = _REMOVERS[kind](sql, subject)
    reported = sql.change("DELETE FROM reports WHERE kind = ? AND subject = ?", kind, subject)
    return bool(removed or reported)


def _remove_player(sql: SqlConnection, player: str) -> bool:
    if club := club_of(sql, player):
        leave_club(sql, club, player)
        change_code(sql, club)
    remove_packs_of(sql, player)
    for (sheet,) in sql.rows("SELECT sheet FROM entries WHERE player = ?", player):
        LeaderboardPeriod(sql, sheet).remove(player)
    for statement in _FORGET_PLAYER:
        sql.execute(statement, {"player": player})
    return sql.change("DELETE FROM players WHERE id = ?", player) > 0


def _remove_message(sql: SqlConnection, message: str) -> bool:
    return sql.change("DELETE FROM messages WHERE id = ?", message) > 0


def _remove_guide(sql: SqlConnection, guide: str) -> bool:
    return sql.change("DELETE FROM guides WHERE id = ?", guide) > 0


_REMOVERS: dict[str, Callable[[SqlConnection, str], bool]] = {
    "message": _remove_message,
    "guide": _remove_guide,
    "pack": remove_pack,
    "player": _remove_player,
}
