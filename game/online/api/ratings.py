"""Ratings in versus, and the matches that moved them."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.versus import MOST_PLAYERS
from game.online.background import BackgroundRequest
from game.online.client import ScoreClient, quoted
from game.online.protocol import Count, Id, Key, PlayerInfo, ProtocolModel, Rows, Time

Points = Annotated[int, Field(ge=-(10**6), le=10**6)]
MatchStatus = Literal["pending", "rated", "void"]


class Rating(ProtocolModel):
    rank: Count
    player: PlayerInfo
    rating: Points
    matches: Count
    wins: Count


class MatchSeat(ProtocolModel):
    seat: Count
    player: PlayerInfo
    hero: Key
    ticks: Count
    place: Count
    rating: Points | None
    """After the match. It and `change` are None unless the match was rated."""
    change: Points | None


class RatedMatch(ProtocolModel):
    id: Id
    """That of its run in the room."""
    ended: Time
    status: MatchStatus
    reason: str | None
    """Why it is void, in English."""
    seats: Annotated[list[MatchSeat], Field(max_length=MOST_PLAYERS)]


class RatingList(ProtocolModel):
    ratings: Rows[Rating]
    """The best."""
    players: Count
    me: Rating | None
    matches: Rows[RatedMatch]
    """The caller's latest, the newest first."""


def ratings(online: ScoreClient) -> BackgroundRequest[RatingList]:
    return online.request(RatingList, "GET", "ratings")


def match(online: ScoreClient, match_id: str) -> BackgroundRequest[RatedMatch]:
    return online.request(RatedMatch, "GET", f"matches/{quoted(match_id)}")
