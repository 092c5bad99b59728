"""Tournaments: a window of time, rules, and a number of attempts on one secret seed."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from game.online.background import BackgroundRequest
from game.online.client import ScoreClient, quoted
from game.online.protocol import (
    Count,
    Id,
    Key,
    Name,
    PlayerInfo,
    ProtocolModel,
    RankPrize,
    Rows,
    Seed,
    Time,
    Title,
    VerifiedResult,
)

MOST_ATTEMPTS, MOST_MUTATORS, MOST_PRIZES, MOST_DAYS = 20, 4, 10, 90
MOST_SECONDS = 3600

TournamentState = Literal["upcoming", "open", "closing", "finished"]
"""While it is `closing`, no attempt starts, and those that have started may still arrive."""


class TournamentRules(ProtocolModel):
    """What it changes of the ranked rules. What is left out is as in a ranked run."""

    mode: Key | None = None
    difficulty: Key | None = None
    stage: Key | None = None
    hero: Key | None = None
    """With none, each player chooses among all the heroes, locked or not."""
    mutators: Annotated[tuple[Key, ...], Field(max_length=MOST_MUTATORS)] = ()
    seconds: Annotated[int, Field(ge=1, le=MOST_SECONDS)] | None = None
    """A run ends at this time."""


class TournamentPlan(ProtocolModel):
    """What a club's owner asks for. Its times are relative, since a player's clock may be off."""

    name: str
    opens_in: Annotated[int, Field(ge=0, le=MOST_DAYS * 86400)] = 0
    lasts: Annotated[int, Field(ge=600, le=MOST_DAYS * 86400)]
    attempts: Annotated[int, Field(ge=1, le=MOST_ATTEMPTS)]
    rules: TournamentRules = TournamentRules()


class Tournament(ProtocolModel):
    id: Id
    name: Title
    club: Name | None
    """None if it is the host's, and open to all."""
    state: TournamentState
    opens: Time
    closes: Time
    attempts: Annotated[int, Field(ge=1, le=MOST_ATTEMPTS)]
    rules: TournamentRules
    prizes: Annotated[list[RankPrize], Field(max_length=MOST_PRIZES)]
    least_players: Count
    """Its prizes are paid only if this many players have a result."""
    players: Count
    """How many have signed up."""
    seed: Seed | None = None
    """None until it is finished. Before then only an attempt gives it."""
    signed_up: bool = False
    used: Count = 0
    """How many attempts the caller has started."""
    can_cancel: bool = False

    @property
    def can_attempt(self) -> bool:
        return self.state == "open" and self.signed_up and self.used < self.attempts


class TournamentList(ProtocolModel):
    now: Time
    """By the server's clock."""
    tournaments: Rows[Tournament]
    """Those that are not finished, the first to open first; then the latest that are."""
    can_create: bool = False
    """The caller owns a club."""


class TournamentStanding(ProtocolModel):
    """A player who has signed up, with their best attempt."""

    player: PlayerInfo
    rank: Count | None
    result: VerifiedResult | None
    run: Id | None
    """None until the tournament is finished, since a replay shows the seed and a way through."""
    used: Count
    playing: bool
    """An attempt of theirs has started, and has no verdict yet."""


class TournamentStandings(ProtocolModel):
    entries: Rows[TournamentStanding]
    me: TournamentStanding | None
    ranked: Count
    """How many players have a result."""


class Attempt(ProtocolModel):
    id: Id
    number: Count
    seed: Seed


TournamentChange = Callable[[ScoreClient, str], BackgroundRequest[TournamentList]]


def tournaments(online: ScoreClient) -> BackgroundRequest[TournamentList]:
    """The host's tournaments, and those of the player's club. Each change returns the same."""
    return online.request(TournamentList, "GET", "tournaments")


def standings(online: ScoreClient, tournament: str) -> BackgroundRequest[TournamentStandings]:
    return online.request(TournamentStandings, "GET", f"tournaments/{quoted(tournament)}/standings")


def create(online: ScoreClient, plan: TournamentPlan) -> BackgroundRequest[TournamentList]:
    """Makes a tournament for the club that the player owns."""
    return online.request(TournamentList, "POST", "tournaments", **plan.model_dump())


def cancel(online: ScoreClient, tournament: str) -> BackgroundRequest[TournamentList]:
    """Only the club's owner may, and only until the first attempt starts."""
    return online.request(TournamentList, "DELETE", f"tournaments/{quoted(tournament)}")


def sign_up(online: ScoreClient, tournament: str) -> BackgroundRequest[TournamentList]:
    return online.request(TournamentList, "PUT", f"tournaments/{quoted(tournament)}/entry")


def withdraw(online: ScoreClient, tournament: str) -> BackgroundRequest[TournamentList]:
    """A player may withdraw until their first attempt starts."""
    return online.request(TournamentList, "DELETE", f"tournaments/{quoted(tournament)}/entry")


def start_attempt(online: ScoreClient, tournament: str, key: str) -> BackgroundRequest[Attempt]:
    """Uses up an attempt. Play `attempt_config` on its seed, and `send_run` with its id.

    `key` is any new name for it. If the response is lost, the same key gets the same attempt."""
    return online.request(Attempt, "POST", f"tournaments/{quoted(tournament)}/attempts", key=key)
