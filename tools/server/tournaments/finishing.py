"""Finishes each tournament that has closed, once its last run is in, and awards its prizes."""

from game.online.protocol import Award
from game.profile.boards import TOURNAMENT_AWARD
from tools.server.context import ServerContext
from tools.server.store.awards import give_award
from tools.server.store.database import SqlConnection, new_id
from tools.server.tournaments.attempts import earliest_live_start
from tools.server.tournaments.records import StoredTournament, select_tournaments
from tools.server.tournaments.standings import places_in

_READY = """
    WHERE NOT finished AND closes <= ? AND NOT EXISTS (
        SELECT 1 FROM attempts LEFT JOIN runs ON runs.id = run
        WHERE tournament = tournaments.id AND coalesce(status = 'pending', started >= ?)
    )
"""


def finish_due_tournaments(server: ServerContext) -> None:
    """It takes the write lock only if there is one to finish."""
    with server.db.read() as sql:
        if not _ready(server, sql):
            return
    with server.db.write() as sql:
        for tournament in _ready(server, sql):
            sql.change("UPDATE tournaments SET finished = 1 WHERE id = ?", tournament.id)
            _award_prizes(sql, tournament)


def _ready(server: ServerContext, sql: SqlConnection) -> list[StoredTournament]:
    return select_tournaments(sql, _READY, server.clock(), earliest_live_start(server))


def _award_prizes(sql: SqlConnection, tournament: StoredTournament) -> None:
    ranks = {place.player: place.rank for place in places_in(sql, tournament.id, 0) if place.rank}
    if len(ranks) < tournament.least_players:
        return
    for player, rank in ranks.items():
        if reward := next((one.reward for one in tournament.prizes if rank <= one.rank), None):
            award = Award(
                id=new_id(),
                board=TOURNAMENT_AWARD,
                rank=rank,
                ended=tournament.closes,
                reward=reward,
            )
            give_award(sql, player, award)
