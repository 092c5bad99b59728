"""Routes for tournaments. A club's are seen and played only by its members."""

from typing import Annotated

from fastapi import APIRouter, Depends

from game.online import ApiError
from game.online.api.tournaments import (
    Attempt,
    Tournament,
    TournamentList,
    TournamentPlan,
    TournamentStandings,
)
from tools.server.routes.dependencies import (
    Context,
    KeyBody,
    OptionalCaller,
    RateLimitedCaller,
    json_body,
)
from tools.server.store.clubs import club_of
from tools.server.store.database import SqlConnection
from tools.server.tournaments import attempts
from tools.server.tournaments.finishing import finish_due_tournaments
from tools.server.tournaments.records import (
    StoredTournament,
    create_tournament,
    entrant_count,
    find_tournament,
    select_tournaments,
)
from tools.server.tournaments.standings import places_in, standing_of

router = APIRouter()

MAX_LISTED, MAX_STANDINGS = 50, 100
_VISIBLE = (
    "WHERE club IS NULL OR club = ? ORDER BY finished, iif(finished, -closes, opens), rowid LIMIT ?"
)


@router.get("/tournaments")
def tournaments(server: Context, caller: OptionalCaller) -> TournamentList:
    finish_due_tournaments(server)
    now = server.clock()
    with server.db.read() as sql:
        listed = select_tournaments(sql, _VISIBLE, club_of(sql, caller), MAX_LISTED)
        return TournamentList(
            now=now,
            tournaments=[_as_seen_by(sql, one, caller, now) for one in listed],
            can_create=bool(_owned_club(sql, caller)),
        )


@router.get("/tournaments/{tournament}/standings")
def standings(server: Context, caller: OptionalCaller, tournament: str) -> TournamentStandings:
    finish_due_tournaments(server)
    with server.db.read() as sql:
        finished = _find_visible(sql, tournament, caller).finished
        places = places_in(sql, tournament, attempts.earliest_live_start(server))
        own = [standing_of(sql, place, finished) for place in places if place.player == caller]
        return TournamentStandings(
            entries=[standing_of(sql, place, finished) for place in places[:MAX_STANDINGS]],
            me=own[0] if own else None,
            ranked=sum(place.rank is not None for place in places),
        )


@router.post("/tournaments")
def create(
    server: Context,
    caller: RateLimitedCaller,
    plan: Annotated[TournamentPlan, Depends(json_body(TournamentPlan))],
) -> TournamentList:
    finish_due_tournaments(server)
    opens, limit = server.clock() + plan.opens_in, server.limits.club_tournaments
    window, prizes = (opens, opens + plan.lasts), server.prizes["club_tournament"]
    with server.db.write() as sql:
        if not (club := _owned_club(sql, caller)):
            raise ApiError("forbidden", "only the host, or a club's owner, makes a tournament")
        if len(select_tournaments(sql, "WHERE club = ? AND NOT finished", club)) >= limit:
            raise ApiError("full", f"a club has at most {limit} tournaments that are not finished")
        create_tournament(
            sql, server.content, plan.name, window, plan.attempts, plan.rules, prizes, club
        )
    return tournaments(server, caller)


@router.delete("/tournaments/{tournament}")
def cancel(server: Context, caller: RateLimitedCaller, tournament: str) -> TournamentList:
    with server.db.write() as sql:
        if not _can_cancel(sql, _find_visible(sql, tournament, caller), caller):
            raise ApiError("forbidden", "only its club's owner cancels it, before any attempt")
        sql.change("DELETE FROM tournaments WHERE id = ?", tournament)
    return tournaments(server, caller)


@router.put("/tournaments/{tournament}/entry")
def sign_up(server: Context, caller: RateLimitedCaller, tournament: str) -> TournamentList:
    with server.db.write() as sql:
        if _find_visible(sql, tournament, caller).state(server.clock()) in ("closing", "finished"):
            raise ApiError("not_open", "this tournament has closed")
        added = sql.change("INSERT OR IGNORE INTO entrants VALUES (?, ?)", tournament, caller)
        if added and entrant_count(sql, tournament) > server.limits.entrants:
            raise ApiError("full", f"a tournament has at most {server.limits.entrants} players")
    return tournaments(server, caller)


@router.delete("/tournaments/{tournament}/entry")
def withdraw(server: Context, caller: RateLimitedCaller, tournament: str) -> TournamentList:
    with server.db.write() as sql:
        found = _find_visible(sql, tournament, caller)
        if found.finished or attempts.attempts_used(sql, tournament, caller):
            raise ApiError("forbidden", "it is too late to withdraw")
        sql.change("DELETE FROM entrants WHERE tournament = ? AND player = ?", tournament, caller)
    return tournaments(server, caller)


@router.post("/tournaments/{tournament}/attempts")
def start_attempt(
    server: Context,
    caller: RateLimitedCaller,
    tournament: str,
    body: KeyBody,
) -> Attempt:
    with server.db.write() as sql:
        found = _find_visible(sql, tournament, caller)
        return attempts.start_attempt(sql, found, caller, body.key, server.clock())


def _owned_club(sql: SqlConnection, player: str | None) -> str | None:
    query = "SELECT id FROM clubs WHERE id = ? AND owner = ?"
    club: str | None = sql.value(query, club_of(sql, player), player)
    return club


def _find_visible(sql: SqlConnection, tournament: str, player: str | None) -> StoredTournament:
    found = find_tournament(sql, tournament)
    if found.club not in (None, club_of(sql, player)):
        raise ApiError("missing", "there is no such tournament")
    return found


def _can_cancel(sql: SqlConnection, tournament: StoredTournament, player: str | None) -> bool:
    """Not once play has begun, or an owner who is losing could call it off."""
    if tournament.finished or not tournament.club or tournament.club != _owned_club(sql, player):
        return False
    return not sql.row("SELECT 1 FROM attempts WHERE tournament = ?", tournament.id)


def _as_seen_by(
    sql: SqlConnection, stored: StoredTournament, player: str | None, now: float
) -> Tournament:
    return Tournament(
        id=stored.id,
        name=stored.name,
        club=sql.value("SELECT name FROM clubs WHERE id = ?", stored.club),
        state=stored.state(now),
        opens=stored.opens,
        closes=stored.closes,
        attempts=stored.attempts,
        rules=stored.rules,
        prizes=stored.prizes,
        least_players=stored.least_players,
        players=entrant_count(sql, stored.id),
        seed=stored.seed if stored.finished else None,
        signed_up=attempts.is_signed_up(sql, stored.id, player),
        used=attempts.attempts_used(sql, stored.id, player),
        can_cancel=_can_cancel(sql, stored, player),
    )
