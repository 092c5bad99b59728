"""The server's responses, shared by server and client. Their field names never change."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from data.schema.progress.goals import Reward
from game.online.errors import ErrorCause
from game.online.text import MAX_TEXT_LENGTH

DEFAULT_PORT = 8473
MAX_REPLAY_BYTES = 10 * 2**20

ONE_LINE = r"^\P{Cc}+$"
"""The pattern of a text with no control characters."""

Id = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,100}$")]
Name = Annotated[str, Field(max_length=MAX_TEXT_LENGTH["name"], pattern=ONE_LINE)]
Title = Annotated[str, Field(max_length=MAX_TEXT_LENGTH["title"], pattern=ONE_LINE)]
ChatText = Annotated[str, Field(max_length=MAX_TEXT_LENGTH["message"], pattern=ONE_LINE)]
Key = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, le=10**12)]
Seed = Annotated[int, Field(ge=0, lt=2**63)]
Time = Annotated[float, Field(ge=0, le=10**11)]
"""Seconds since 1970."""
BoardView = Literal["top", "friends", "me", "club"]
GoalMeasure = Literal["kills", "waves", "clears", "minutes"]
_Row = TypeVar("_Row")
Rows = Annotated[list[_Row], Field(max_length=1000)]
"""A list in a response."""


class ProtocolModel(BaseModel):
    """Unknown keys are ignored, so that a later server still works with this game."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class Acknowledgement(ProtocolModel):
    """The response to a request that returns nothing."""

    done: Literal[True]


class ErrorResponse(ProtocolModel):
    cause: ErrorCause
    reason: str


class Credentials(ProtocolModel):
    id: Id
    token: Id


class PlayerInfo(ProtocolModel):
    id: Id
    name: Name


class OwnPlayerInfo(PlayerInfo):
    code: Id
    """What another player types to send a friend request."""


class VerifiedResult(ProtocolModel):
    """What the server found when it played a run."""

    hero: Key
    mode: Key
    wave: Count
    ticks: Count
    kills: Count
    cleared_ticks: Count | None
    heroes: Count = 1


class RunReport(ProtocolModel):
    id: Id
    status: Literal["pending", "verified", "rejected"]
    cause: ErrorCause | None = None
    reason: str | None = None
    result: VerifiedResult | None = None
    scores: dict[Key, Count] = {}
    """By board."""
    repeats: Id | None = None
    """An earlier run of the same player that this one repeats. The two count as one."""


class BoardEntry(ProtocolModel):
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


class RankPrize(ProtocolModel):
    rank: Count
    """The lowest rank that earns it. A player gets only the best prize that they reach."""
    reward: Reward


class BoardStandings(ProtocolModel):
    entries: Rows[BoardEntry]
    me: BoardEntry | None
    """The caller's entry, with their rank on the whole board."""
    players: Count
    """How many players are on the whole board."""
    ends: Time | None
    """When its period ends. A board that never restarts pays at each season's end."""
    prizes: Rows[RankPrize]


class Award(ProtocolModel):
    """A prize that one player has won."""

    id: Id
    board: Key
    rank: Count
    ended: Time
    reward: Reward


class AwardList(ProtocolModel):
    rewards: Rows[Award]


class FriendList(ProtocolModel):
    code: Id
    """The caller's own friend code."""
    friends: Rows[PlayerInfo]
    asking: Rows[PlayerInfo]
    """Those who have sent the caller a request."""
    asked: Rows[PlayerInfo]
    """Those to whom the caller has sent one."""


class ChallengeSide(ProtocolModel):
    player: PlayerInfo
    run: Id | None
    result: VerifiedResult | None
    """None until the run is verified. The friend's `run` is None until they have sent one."""
    seen: bool = False
    """Whether this player has been told who won."""


class Challenge(ProtocolModel):
    id: Id
    sent: Time
    sender: ChallengeSide
    friend: ChallengeSide
    winner: Id | None
    """The winner's id, once it is `decided`. None for a draw."""
    attempted: bool = False
    """The friend has begun their one attempt."""
    forfeited: bool = False
    """The friend conceded the attempt, or sent no run of it in time."""

    @property
    def decided(self) -> bool:
        return self.forfeited or bool(self.sender.result and self.friend.result)

    def sides(self, player: str) -> tuple[ChallengeSide, ChallengeSide]:
        """This player's side, and the other's."""
        sent = self.sender.player.id == player
        return (self.sender, self.friend) if sent else (self.friend, self.sender)


class ChallengeList(ProtocolModel):
    challenges: Rows[Challenge]
    """Sent and received, the newest first."""


class ClubMessage(ProtocolModel):
    id: Id
    author: PlayerInfo
    text: ChatText
    posted: Time


class ClubGoal(ProtocolModel):
    """What the members' verified runs must add up to this week."""

    counts: GoalMeasure
    target: Annotated[Count, Field(ge=1)]
    progress: Count
    shares: Annotated[dict[Id, Count], Field(max_length=1000)]
    """What each member has added. Once the goal is met, each of them is paid."""
    ends: Time
    reward: Reward


class ClubInfo(ProtocolModel):
    name: Name
    code: Id
    owner: Id
    members: Rows[PlayerInfo]
    wall: Rows[ClubMessage]
    """The club's messages, the newest first, without those of players whom the caller ignores."""
    goal: ClubGoal | None = None
    stamp: Id | None = None
    """It changes whenever the rest does. Pass it as `after` to wait for that."""
