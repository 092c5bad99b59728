"""An attempt's life: it starts, is given a run, and takes that run's result."""

from typing import NamedTuple

from components.config import ConfigError, RunConfig
from data.content import Content
from game.online import ApiError
from game.online.api.tournaments import Attempt, TournamentRules
from game.online.protocol import VerifiedResult
from game.online.tournament_configs import attempt_config
from tools.server.context import ServerContext
from tools.server.store.database import SqlConnection, new_id
from tools.server.tournaments.records import StoredTournament, select_tournaments


class AttemptTerms(NamedTuple):
    """What an attempt's run must have been played by."""

    rules: TournamentRules
    seed: int

    def check(self, content: Content, config: RunConfig) -> None:
        """Raises `ApiError` unless the game makes this config from these terms."""
        try:
            wanted = attempt_config(content, *self, config.hero, config.weapon, config.anchored)
        except ConfigError:
            wanted = None
        if config != wanted:
            differing = [name for name, value in wanted or () if getattr(config, name) != value]
            which = f" (see {', '.join(differing)})" if differing else ""
            reason = f"this run was not played by its tournament's rules and seed{which}"
            raise ApiError("attempt", reason)


def attempts_used(sql: SqlConnection, tournament: str, player: str | None) -> int:
    query = "SELECT count(*) FROM attempts WHERE tournament = ? AND player = ?"
    return int(sql.value(query, tournament, player))


def is_signed_up(sql: SqlConnection, tournament: str, player: str | None) -> bool:
    query = "SELECT 1 FROM entrants WHERE tournament = ? AND player = ?"
    return bool(sql.row(query, tournament, player))


def start_attempt(
    sql: SqlConnection, tournament: StoredTournament, player: str, key: str, now: float
) -> Attempt:
    """Uses up one of the player's attempts, unless this key has started one already."""
    same = "SELECT id, number FROM attempts WHERE tournament = ? AND player = ? AND key = ?"
    if row := sql.row(same, tournament.id, player, key):
        return Attempt(id=row[0], number=row[1], seed=tournament.seed)
    if tournament.state(now) != "open":
        raise ApiError("not_open", "this tournament is not open")
    if not is_signed_up(sql, tournament.id, player):
        raise ApiError("forbidden", "sign up for this tournament first")
    if (used := attempts_used(sql, tournament.id, player)) >= tournament.attempts:
        raise ApiError("no_attempts", f"you have used your {tournament.attempts} attempts")
    attempt = Attempt(id=new_id(), number=used + 1, seed=tournament.seed)
    sql.change(
        "INSERT INTO attempts (id, tournament, player, key, number, started)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        *(attempt.id, tournament.id, player, key, attempt.number, now),
    )
    return attempt


def earliest_live_start(server: ServerContext) -> float:
    """An attempt that started before this, and has sent no run, is out of time.

    A restart gives each its time again, since its run may have found the server down."""
    earliest = server.clock() - server.limits.attempt_minutes * 60
    return earliest if earliest > server.started else 0


def attach_run(
    server: ServerContext, sql: SqlConnection, attempt: str, player: str, run: str
) -> None:
    """Makes this the attempt's run. It takes only one, even if that is then rejected."""
    if not sql.change(
        "UPDATE attempts SET run = ? WHERE id = ? AND player = ? AND run IS NULL AND started >= ?"
        " AND NOT (SELECT finished FROM tournaments WHERE tournaments.id = tournament)",
        *(run, attempt, player, earliest_live_start(server)),
    ):
        raise ApiError("attempt", "you have no such attempt that still waits for its run")


def tournament_of_run(sql: SqlConnection, run: str) -> StoredTournament | None:
    where = "WHERE id = (SELECT tournament FROM attempts WHERE run = ?)"
    return next(iter(select_tournaments(sql, where, run)), None)


def terms_of_run(sql: SqlConnection, run: str) -> AttemptTerms | None:
    """None if the run is no attempt's."""
    tournament = tournament_of_run(sql, run)
    return AttemptTerms(tournament.rules, tournament.seed) if tournament else None


def record_result(sql: SqlConnection, run: str, result: VerifiedResult) -> None:
    """Enters a verified run in its tournament's standings, if it has a tournament."""
    sql.change(
        "UPDATE attempts SET wave = ?, cleared_ticks = ?, kills = ? WHERE run = ?",
        *(result.wave, result.cleared_ticks, result.kills, run),
    )
