"""Ranks a tournament's players by their best attempts."""

from typing import NamedTuple

from game.online.api.tournaments import TournamentStanding
from game.online.protocol import PlayerInfo
from tools.server.store.database import SqlConnection
from tools.server.store.runs import verified_result

_BEST_FIRST = "wave DESC, cleared_ticks IS NULL, cleared_ticks, kills DESC, position"
"""The furthest wave, the faster clear, the most kills, then the attempt that started first. An
attempt with no result has a NULL wave, which comes last."""
_PLACES = f"""
    WITH tried AS (
        SELECT attempts.player, attempts.rowid AS position, run, wave, cleared_ticks, kills,
            coalesce(status = 'pending', started >= ?) AS live
        FROM attempts LEFT JOIN runs ON runs.id = run WHERE tournament = ?
    ), ordered AS (
        SELECT *, row_number() OVER (own ORDER BY {_BEST_FIRST}) AS place,
            count(*) OVER own AS used, max(live) OVER own AS playing
        FROM tried WINDOW own AS (PARTITION BY player)
    )
    SELECT entrants.player, name, iif(wave IS NULL, NULL, run), coalesce(used, 0), playing IS 1
    FROM entrants JOIN players ON players.id = entrants.player
        LEFT JOIN ordered ON ordered.player = entrants.player AND place = 1
    WHERE tournament = ? ORDER BY wave IS NULL, used IS NULL, {_BEST_FIRST}, entrants.rowid
"""


class TournamentPlace(NamedTuple):
    rank: int | None
    player: str
    name: str
    run: str | None
    """Their best verified run."""
    used: int
    playing: bool


def places_in(sql: SqlConnection, tournament: str, live_since: float) -> list[TournamentPlace]:
    """Everyone who signed up, the best first. `live_since` is `earliest_live_start`."""
    return [
        TournamentPlace(rank if run else None, player, name, run, used, bool(playing))
        for rank, (player, name, run, used, playing) in enumerate(
            sql.rows(_PLACES, live_since, tournament, tournament), 1
        )
    ]


def standing_of(sql: SqlConnection, place: TournamentPlace, finished: bool) -> TournamentStanding:
    return TournamentStanding(
        player=PlayerInfo(id=place.player, name=place.name),
        rank=place.rank,
        result=verified_result(sql, place.run),
        run=place.run if finished else None,
        used=place.used,
        playing=place.playing and not finished,
    )
