"""Figures: the summaries of runs that a player has agreed to send, and the host's splits.

A *split* gives half of those players one pack, and the rest another, to compare the two."""

from typing import Annotated, Literal

from pydantic import Field

from components.run import Outcome
from game.online.background import BackgroundRequest
from game.online.client import ScoreClient
from game.online.protocol import ONE_LINE, Count, Id, ProtocolModel, Time, Title

MAX_FIGURES_BYTES = 2**17

SplitSide = Literal["A", "B"]
_Key = Annotated[str, Field(max_length=200, pattern=ONE_LINE)]
_Amount = Annotated[float, Field(ge=0, le=1e30)]
_Listed = Field(max_length=5000)


class WaveFigures(ProtocolModel):
    """As `game.pace.WaveLog`, within bounds."""

    wave: Count
    seconds: _Amount
    fighting: _Amount
    dealt: _Amount
    arrived: Annotated[float, Field(ge=-1e30, le=1e30)]
    taken: _Amount
    peak: Count


class RunFigures(ProtocolModel):
    """All that is sent of one run. The screen that asks the player names every field."""

    id: Id
    sitting: Id
    """The launch of the game in which it began."""
    started: Time
    ended: Time
    rules: Count
    packs: Annotated[list[_Key], _Listed]
    split: Id | None
    mode: _Key
    difficulty: _Key
    hero: _Key
    heroes: Count
    stages: Annotated[list[_Key], _Listed]
    ranked: bool
    resumed: bool
    outcome: Outcome
    wave: Count
    ticks: Count
    level: Count
    kills: Count
    gold_earned: Count
    gold_spent: Count
    build: Annotated[dict[_Key, Count], _Listed]
    relics: Annotated[list[_Key], _Listed]
    picked: Annotated[list[_Key], _Listed]
    choosing: Annotated[list[Time], _Listed]
    """The seconds that each card took to choose."""
    damage_dealt: Annotated[dict[_Key, _Amount], _Listed]
    damage_taken: Annotated[dict[_Key, _Amount], _Listed]
    peak_monsters: Count
    levels: Annotated[list[Time], _Listed]
    waves: Annotated[list[WaveFigures], _Listed]
    rating: dict[Literal["power", "frustration"], Annotated[int, Field(ge=1, le=10)]]


class SplitPack(ProtocolModel):
    id: _Key
    version: _Key


class SplitPlace(ProtocolModel):
    """A player's part in the split that is running."""

    id: Id
    name: Title
    pack: SplitPack | None
    """None if their side plays the base pack."""


class FigureStatus(ProtocolModel):
    agreed: bool
    runs: Count
    """How many of the caller's summaries the server holds."""
    split: SplitPlace | None = None


class StoredFigures(ProtocolModel):
    player: Id
    """A random alias, which is not their id on the server."""
    side: SplitSide | None
    """Their side in `run.split`."""
    run: RunFigures


class Split(ProtocolModel):
    id: Id
    name: Title
    a: SplitPack | None
    b: SplitPack | None
    started: Time
    ended: Time | None


class FigurePage(ProtocolModel):
    """What the host reads."""

    figures: list[StoredFigures]
    splits: list[Split]
    after: Count | None
    """Pass it as `?after=` for the next page. None on the last."""


def status(online: ScoreClient) -> BackgroundRequest[FigureStatus]:
    return online.request(FigureStatus, "GET", "figures/consent")
