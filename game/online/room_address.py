"""The one line that a player tells a friend: a room's address and its code."""

import re
import unicodedata
from typing import NamedTuple

from game.online.rooms.codes import normalise_room_code


class RoomAddress(NamedTuple):
    """Either part may be missing from what a player typed."""

    address: str | None
    code: str | None

    def __str__(self) -> str:
        return " ".join(filter(None, self))


def split_room_address(typed: str) -> RoomAddress:
    """The code comes last, after a space, a slash or a comma, and may itself be typed in halves.
    What is left is taken for the address, unchecked."""
    text = unicodedata.normalize("NFKC", typed).replace("\ufeff", "").strip().rstrip("/.")
    if found := re.fullmatch(r"(?:(.*?)[\s/,]+)??(\w{6}|\w{3}[ -]\w{3})", text):
        address, code = found[1], normalise_room_code(found[2])
        if code and not (address or "").endswith(":"):
            return RoomAddress(address, code)
    return RoomAddress(text or None, None)
