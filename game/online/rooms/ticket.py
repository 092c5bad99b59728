"""How a player gets into a room: by opening one on a server, and then with a ticket."""

import secrets
from typing import Self

from game.online.address import normalise_address
from game.online.background import BackgroundRequest
from game.online.errors import ApiError
from game.online.http import HttpClient
from game.online.protocol import Id, Name, ProtocolModel
from game.online.rooms.codes import CODE_LENGTH, normalise_room_code
from game.online.rooms.messages import OpenedRoom, RoomSettings
from game.online.text import clean_text


class RoomTicket(ProtocolModel):
    """Store it to take the same seat after the game has closed."""

    address: str
    code: Id
    name: Name
    secret: Id

    @classmethod
    def new(cls, address: str, code: str, name: str) -> Self:
        """Takes each as it was typed. Raises `ApiError`."""
        address, name = normalise_address(address), clean_text(name, "name")
        if not (room := normalise_room_code(code)):
            raise ApiError("code", f"a room's code is {CODE_LENGTH} letters and digits")
        return cls(address=address, code=room, name=name, secret=secrets.token_hex(16))

    @property
    def url(self) -> str:
        return f"ws{self.address.removeprefix('http')}/v1/rooms/{self.code}"


def create_room(
    address: str, settings: RoomSettings, token: str | None = None
) -> BackgroundRequest[str]:
    """Opens a room on a server, and gives its code."""

    def request() -> str:
        server = HttpClient(normalise_address(address), token)
        return server.request(OpenedRoom, "POST", "rooms", settings.model_dump_json().encode()).code

    return BackgroundRequest(request)
