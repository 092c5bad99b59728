"""Playing together online, with no window. docs/online.md says how the parts fit."""

from game.online.rooms.client import RoomClient
from game.online.rooms.configs import party_config
from game.online.rooms.host import RoomHost
from game.online.rooms.lockstep import LockstepRun, RunEnding
from game.online.rooms.messages import (
    Loadout,
    Member,
    Refusal,
    RoomCause,
    RoomChatLine,
    RoomRun,
    RoomSettings,
    RoomState,
)
from game.online.rooms.ticket import RoomTicket, create_room

__all__ = [
    "Loadout",
    "LockstepRun",
    "Member",
    "Refusal",
    "RoomCause",
    "RoomChatLine",
    "RoomClient",
    "RoomHost",
    "RoomRun",
    "RoomSettings",
    "RoomState",
    "RoomTicket",
    "RunEnding",
    "create_room",
    "party_config",
]
