"""Makes tournaments, and reads them from the database."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from components.config import ConfigError
from data.content import Content
from game.online import ApiError
from game.online.api.tournaments import MOST_DAYS, TournamentRules, TournamentState
from game.online.protocol import RankPrize
from game.online.text import clean_text
from game.online.tournament_configs import checked_rules
from tools.server.store.database import SqlConnection, new_id

LEAST_CLUB_PLAYERS = 3
"""With fewer results a club's tournament pays nothing, so that it is no way to mint gems."""
_SEEDS = range(10**9, 10**12)
"""They are longer than the seeds that a custom run can be given."""
_PRIZES = TypeAdapter(list[RankPrize])
_COLUMNS = "id, name, club, opens, closes, attempts, seed, rules, prizes, finished"


class StoredTournament(NamedTuple):
    id: str
    name: str
    club: str | None
    opens: float
    closes: float
    attempts: int
    seed: int
    rules: TournamentRules
    prizes: list[RankPrize]
    finished: bool

    def state(self, now: float) -> TournamentState:
        if self.finished:
            return "finished"
        return "upcoming" if now < self.opens else "open" if now < self.closes else "closing"

    @property
    def least_players(self) -> int:
        return LEAST_CLUB_PLAYERS if self.club else 1


def create_tournament(
    sql: SqlConnection,
    content: Content,
    name: str,
    window: tuple[float, float],
    attempts: int,
    rules: TournamentRules,
    prizes: Sequence[RankPrize],
    club: str | None = None,
    seed: int | None = None,
) -> str:
    """Returns its id. Raises `ApiError` for a bad name, window or rule."""
    opens, closes = window
    if not 0 < closes - opens <= MOST_DAYS * 86400:
        raise ApiError("request", f"a tournament closes after it opens, within {MOST_DAYS} days")
    try:
        rules = checked_rules(content, rules)
    except ConfigError as error:
        raise ApiError("request", str(error)) from None
    sql.change(
        f"INSERT INTO tournaments ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        *(tournament := new_id(), clean_text(name, "title"), club, opens, closes, attempts),
        secrets.choice(_SEEDS) if seed is None else seed,
        rules.model_dump_json(),
        _PRIZES.dump_json(sorted(prizes, key=lambda prize: prize.rank)).decode(),
    )
    return tournament


def select_tournaments(sql: SqlConnection, where: str, *values: object) -> list[StoredTournament]:
    return [
        _stored(row) for row in sql.rows(f"SELECT {_COLUMNS} FROM tournaments {where}", *values)
    ]


def find_tournament(sql: SqlConnection, tournament: str) -> StoredTournament:
    """Raises `ApiError` if there is none with this id."""
    for found in select_tournaments(sql, "WHERE id = ?", tournament):
        return found
    raise ApiError("missing", "there is no such tournament")


def entrant_count(sql: SqlConnection, tournament: str) -> int:
    return int(sql.value("SELECT count(*) FROM entrants WHERE tournament = ?", tournament))


def _stored(row: Any) -> StoredTournament:
    stored = StoredTournament(*row)
    rules, prizes = TournamentRules.model_validate_json(row[-3]), _PRIZES.validate_json(row[-2])
    return stored._replace(rules=rules, prizes=prizes, finished=bool(stored.finished))
