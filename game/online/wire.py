"""What a server answers. The server writes these models, and the game reads them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from data.schema.progress.goals import Reward
from game.online.causes import Cause
from game.online.text import LONGEST

PORT = 8473
MOST_REPLAY_BYTES = 10 * 2**20

Id = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,100}$")]
Name = Annotated[str, Field(max_length=LONGEST["name"], pattern=r"^\P{Cc}+$")]
Key = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, le=10**12)]
Time = Annotated[float, Field(ge=0, le=10**11)]
"""Seconds since 1970."""
View = Literal["top", "friends", "me", "club"]
_Rows = Field(max_length=1000)


class Wire(BaseModel):
    """Unknown keys are passed over, so that a later server still serves this game."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class Done(Wire):
    """The answer to a call that has nothing to tell."""

    done: Literal[True]


class Refused(Wire):
    cause: Cause
    reason: str


class Welcome(Wire):
    id: Id
    token: Id


class Player(Wire):
    id: Id
    name: Name


class Me(Player):
    code: Id
    """What a friend types to ask for friendship."""


class Outcome(Wire):
    """What the server found when it played a run."""

    hero: Key
    mode: Key
    wave: Count
    ticks: Count
    kills: Count
    cleared_ticks: Count | None


class RunReport(Wire):
    id: Id
    status: Literal["pending", "verified", "rejected"]
    cause: Cause | None = None
    reason: str | None = None
    result: Outcome | None = None
    scores: dict[Key, Count] = {}
    """By board."""
    repeats: Id | None = None
    """An earlier run of the same player that this one plays again. They count as one."""


class Entry(Wire):
    rank: Count
    """Among friends or in a club, the rank among them."""
    name: Name
    score: Count
    """A wave, whole seconds or kills, as the board's `by` says."""
    run: Id
    """On a board of kills, the last run that added to them."""
    player: Id
    hero: Key
    ticks: Count


class Prize(Wire):
    rank: Count
    """The last rank that earns it. A player earns the first prize that they reach."""
    reward: Reward


class Standings(Wire):
    entries: Annotated[list[Entry], _Rows]
    me: Entry | None
    """The caller's entry, with their rank on the whole board."""
    players: Count
    """On the whole board."""
    ends: Time | None
    """When it starts afresh. A board that never does pays its prizes at each season's end."""
    prizes: Annotated[list[Prize], _Rows]


class Award(Wire):
    id: Id
    board: Key
    rank: Count
    ended: Time
    reward: Reward


class Awards(Wire):
    rewards: Annotated[list[Award], _Rows]


class Friends(Wire):
    code: Id
    """The caller's own."""
    friends: Annotated[list[Player], _Rows]
    asking: Annotated[list[Player], _Rows]
    """They wait for the caller's answer."""
    asked: Annotated[list[Player], _Rows]
    """The caller waits for theirs."""


class Side(Wire):
    player: Player
    run: Id | None
    result: Outcome | None
    """None until the run is verified. The friend's `run` is None until they have sent one."""


class Challenge(Wire):
    id: Id
    sent: Time
    sender: Side
    friend: Side
    winner: Id | None
    """A player's id, once both are verified, unless it is a draw."""


class Challenges(Wire):
    challenges: Annotated[list[Challenge], _Rows]
    """Sent and received, the newest first."""


class Message(Wire):
    id: Id
    author: Player
    text: Annotated[str, Field(max_length=LONGEST["message"], pattern=r"^\P{Cc}+$")]
    posted: Time


class Club(Wire):
    name: Name
    code: Id
    owner: Id
    members: Annotated[list[Player], _Rows]
    wall: Annotated[list[Message], _Rows]
    """The newest first."""
