"""A room's code, which is short enough to read out."""

import secrets

from game.online.text import normalise_code

CODE_LENGTH = 6
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def new_room_code() -> str:
    return "".join(secrets.choice(_DIGITS) for _ in range(CODE_LENGTH))


def normalise_room_code(typed: str) -> str | None:
    """The code as a room has it, or None if it cannot be one."""
    code = normalise_code(typed).replace("-", "")
    return code if len(code) == CODE_LENGTH and set(code) <= set(_DIGITS) else None
