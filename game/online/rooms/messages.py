"""The messages of every kind of room: joining, the lobby and chat. docs/online.md lists them."""

from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, model_validator

from components.checkpoint import MOST_HEROES
from components.config import RunConfig
from game.online.protocol import ChatText, Id, Key, Name, ProtocolModel, Seed

PROTOCOL_VERSION = 1
"""Raised whenever a message changes. `type` and `protocol` of `Hello`, and `Refusal`, never do."""

RoomKind = Literal["coop", "versus"]
MIN_SEATS = 2
MAX_SEATS: dict[RoomKind, int] = {"coop": MOST_HEROES, "versus": 8}
SeatNumber = Annotated[int, Field(ge=0, lt=max(MAX_SEATS.values()))]

RoomCause = Literal[
    # Found by the game itself.
    "unreachable",
    "certificate",
    "strange",  # What answered is not a room of this release.
    "lost",  # The connection broke, and did not come back.
    # Why a player cannot join.
    "code",  # No room has this code.
    "token",  # The server does not know this player.
    "full",
    "started",  # A run is on, and none of its vacant seats is this player's.
    "release",  # The room's players have another release.
    "packs",  # Likewise, other packs, pack settings or features.
    # Why a player was dropped.
    "removed",  # By the leader.
    "replaced",  # The same player has connected again.
    "junk",
    "too_large",
    "rate",
    "forbidden",  # Such as another seat's input.
    "silent",  # It did not say hello, or does not read.
    "too_long",  # The room or its run has reached its limit.
    "closed",  # By its host.
]
NoticeCause = Literal["chat_rate", "message", "not_ready"]


class RoomSettings(ProtocolModel):
    """What a room is opened with. `mode`, `seed` and `seconds` hold for each of its runs."""

    kind: RoomKind
    seats: int
    mode: Annotated[str, Field(min_length=1, max_length=200)] | None = None
    seed: Seed | None = None
    seconds: Annotated[int, Field(ge=1, le=10**6)] | None = None
    choice_seconds: Annotated[int, Field(ge=1, le=600)] = 20
    """The time limit of a draft in co-op. Other choices have a multiple of it."""

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        most = MAX_SEATS[self.kind]
        if not MIN_SEATS <= self.seats <= most:
            raise ValueError(f"a {self.kind} room has {MIN_SEATS} to {most} seats")
        return self


class OpenedRoom(ProtocolModel):
    """The response to `POST /v1/rooms`."""

    code: Id


class Edition(ProtocolModel):
    """The release, content and features of a game. Two games play alike if these agree."""

    rules: int
    content: Key
    """The content's digest."""
    packs: Annotated[tuple[Key, ...], Field(max_length=200)] = ()
    features: Annotated[tuple[Key, ...], Field(max_length=50)] = ()


class Loadout(ProtocolModel):
    hero: Key
    weapon: Key | None = None
    extras: Annotated[dict[Key, Key], Field(max_length=8)] = {}
    """What only the screen needs, such as a skin."""


class Member(ProtocolModel):
    """Whoever has a seat."""

    name: Name
    loadout: Loadout
    player: Id | None = None
    """Their id on the room's server, if they gave a token."""
    ready: bool = False
    bot: bool = False
    connected: bool = True
    away: bool = False
    """Their game is too far behind the room to be played."""
    finished: bool = False
    """They are done with this run, and wait for the lobby."""

    @property
    def playing(self) -> bool:
        """Whether a person has the seat just now. If not, a bot holds it."""
        return self.connected and not (self.bot or self.away or self.finished)


class Hello(ProtocolModel):
    """A client's first message."""

    type: Literal["hello"]
    protocol: int
    name: str
    secret: Id
    """Chosen by the client. The same one again takes the same seat."""
    edition: Edition
    loadout: Loadout
    token: Id | None = None


class ChooseLoadout(ProtocolModel):
    type: Literal["choose"] = "choose"
    loadout: Loadout
    ready: bool


class SetOptions(ProtocolModel):
    """The leader's fields of `make_config`, which the room only passes on."""

    type: Literal["options"] = "options"
    options: dict[Key, JsonValue]


class SeatBot(ProtocolModel):
    """The leader adds a bot, or changes the loadout of the one in `seat`."""

    type: Literal["bot"] = "bot"
    loadout: Loadout
    seat: SeatNumber | None = None


class RemoveMember(ProtocolModel):
    type: Literal["remove"] = "remove"
    seat: SeatNumber
    roster: int


class StartRun(ProtocolModel):
    type: Literal["start"] = "start"
    roster: int
    config: RunConfig | None = None


class FinishRun(ProtocolModel):
    type: Literal["finish"] = "finish"
    run: Id


class Say(ProtocolModel):
    type: Literal["say"] = "say"
    text: str


class RoomState(ProtocolModel):
    """Sent to everyone whenever it changes."""

    type: Literal["state"] = "state"
    settings: RoomSettings
    members: tuple[Member, ...]
    """By seat. They close up when someone leaves the lobby, and never during a run."""
    you: SeatNumber
    leader: SeatNumber | None
    """The lowest seat that a person is playing."""
    roster: int
    """Counts the changes of seats and heroes. A request that names an earlier one is ignored."""
    options: dict[Key, JsonValue]
    run: Id | None
    """None in the lobby."""

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        if max(self.you, self.leader or 0) >= len(self.members):
            raise ValueError("it names a seat that nobody has")
        return self

    @property
    def me(self) -> Member:
        return self.members[self.you]

    @property
    def is_leader(self) -> bool:
        return self.leader == self.you

    @property
    def is_full(self) -> bool:
        return len(self.members) == self.settings.seats

    @property
    def all_ready(self) -> bool:
        return all(member.ready for member in self.members)


class RoomRun(ProtocolModel):
    """A run has begun. It is sent again to whoever rejoins."""

    type: Literal["run"] = "run"
    id: Id
    seed: Seed
    members: tuple[Member, ...]
    config: RunConfig | None
    """Only co-op has one."""


class RoomChatLine(ProtocolModel):
    type: Literal["chat"] = "chat"
    number: int
    seat: SeatNumber
    name: Name
    player: Id | None
    text: ChatText


class RoomNotice(ProtocolModel):
    """A request was turned down, and the player stays."""

    type: Literal["notice"] = "notice"
    cause: NoticeCause


class Refusal(ProtocolModel):
    """The last message to a client who cannot join, or is dropped."""

    type: Literal["refusal"] = "refusal"
    cause: RoomCause
    reason: str
    edition: Edition | None = None
    """The room's, if that is the cause."""


class RoomError(Exception):
    """Raised while a client's message is handled, it drops that client."""

    def __init__(self, cause: RoomCause, reason: str, edition: Edition | None = None) -> None:
        super().__init__(reason)
        self.refusal = Refusal(cause=cause, reason=reason, edition=edition)
