"""What a kind of room adds: how one run's messages pass between its players."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Protocol

from pydantic import BaseModel

from game.online.rooms.messages import Edition, Member, RoomRun, RoomSettings


class RelayRoom(Protocol):
    """The room, as its relay sees it."""

    settings: RoomSettings
    edition: Edition | None
    """That of its players."""

    @property
    def now(self) -> float:
        """Seconds, on a clock that never goes back."""

    @property
    def members(self) -> Sequence[Member]: ...

    @property
    def leader(self) -> int | None: ...

    def send(self, seat: int, message: BaseModel | str) -> None:
        """Sends a message, or its encoded text, if that seat is connected and in the run."""

    def broadcast(self, message: BaseModel | str) -> None:
        """Likewise, to every seat."""

    def set_away(self, seat: int, away: bool) -> None: ...


class Relay(ABC):
    """It lasts for one run. A `RoomError` from `__init__` or `receive` drops the sender, and one
    from `advance` closes the room. It sends nothing from `__init__`, which comes before players
    are told of the run."""

    def __init__(self, room: RelayRoom, run: RoomRun) -> None:
        self.room, self.run = room, run

    @abstractmethod
    def receive(self, seat: int, message: BaseModel) -> None:
        """Takes any message that is not the lobby's or the chat's."""

    @abstractmethod
    def advance(self) -> None:
        """Called about 30 times a second."""

    @abstractmethod
    def joined(self, seat: int) -> None:
        """The seat's player has connected again, and may know nothing but the `RoomRun`."""

    @abstractmethod
    def left(self, seat: int) -> None:
        """The seat's player has lost their connection, or has finished."""

    def close(self) -> None:  # noqa: B027
        """Called once, when every player has finished or the room closes."""


RelayFactory = Callable[[RelayRoom, RoomRun], Relay]
