"""What the game remembers of rooms: the player's name, the last address, and a seat to rejoin."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from game.online.rooms import RoomTicket

FILE = "rooms.json"
MOST_BYTES = 4096
REJOIN_SECONDS = 90 * 60
"""For how long after its run began a seat is offered. Whether its room is still there is not known
until the player asks."""


class RoomFile(BaseModel):
    format: Literal[1] = 1
    name: str = ""
    address: str = ""
    ticket: RoomTicket | None = None
    seated_at: float = 0

    def seat_to_rejoin(self, now: float) -> RoomTicket | None:
        return self.ticket if abs(now - self.seated_at) < REJOIN_SECONDS else None


def read_room_file(folder: Path | None) -> RoomFile:
    """A missing or damaged file is an empty one, since the player can type it all again."""
    if folder is None:
        return RoomFile()
    try:
        with (folder / FILE).open("rb") as file:
            return RoomFile.model_validate_json(file.read(MOST_BYTES).decode("utf-8-sig"))
    except (OSError, ValueError):
        return RoomFile()


def write_room_file(path: Path, remembered: RoomFile) -> None:
    temporary = path.with_suffix(".new")
    temporary.touch(0o600)
    temporary.write_text(remembered.model_dump_json(), "utf-8")
    temporary.replace(path)
