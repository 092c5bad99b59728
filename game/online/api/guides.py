"""Guides: the build of a verified run, with its player's advice."""

from typing import Annotated, Literal

from pydantic import Field

from game.online.background import BackgroundRequest
from game.online.client import ScoreClient, quoted
from game.online.protocol import (
    ONE_LINE,
    Acknowledgement,
    Count,
    Id,
    Key,
    PlayerInfo,
    ProtocolModel,
    Rows,
    Time,
    Title,
    VerifiedResult,
)
from game.online.text import MAX_TEXT_LENGTH

MOST_CARDS = 100

GuideView = Literal["best", "new", "mine"]


class Guide(ProtocolModel):
    id: Id
    author: PlayerInfo
    title: Title
    advice: Annotated[str, Field(max_length=MAX_TEXT_LENGTH["advice"], pattern=ONE_LINE)]
    published: Time
    run: Id
    result: VerifiedResult
    weapon: Key | None
    """None for the hero's usual one."""
    build: Annotated[dict[Key, Count], Field(max_length=MOST_CARDS)]
    """The level of each card and relic that the run ended with, by `KIND.ID`."""
    votes: Count
    voted: bool
    """By the caller."""


class GuideList(ProtocolModel):
    guides: Rows[Guide]


def guides(
    online: ScoreClient, hero: str | None = None, view: GuideView = "best"
) -> BackgroundRequest[GuideList]:
    return online.request(GuideList, "GET", f"guides?view={view}&hero={quoted(hero or '')}")


def publish(online: ScoreClient, run: str, title: str, advice: str) -> BackgroundRequest[Guide]:
    """`run` is the server's id for one of the player's runs. If it has a guide, that is edited."""
    return online.request(Guide, "POST", "guides", run=run, title=title, advice=advice)


def remove(online: ScoreClient, guide: str) -> BackgroundRequest[Acknowledgement]:
    return online.request(Acknowledgement, "DELETE", f"guides/{quoted(guide)}")


def vote(online: ScoreClient, guide: str, voted: bool) -> BackgroundRequest[Guide]:
    """Gives the player's one vote for another's guide, or takes it back."""
    return online.request(Guide, "PUT" if voted else "DELETE", f"guides/{quoted(guide)}/vote")
