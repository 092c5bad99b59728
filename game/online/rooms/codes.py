"""A room's code, which is short enough to read out."""

from game.online.text import CODE_DIGITS, normalise_code, random_code

CODE_LENGTH = 6


def new_room_code() -> str:
    return random_code(CODE_LENGTH)


def normalise_room_code(typed: str) -> str | None:
    """The code as a room has it, or None if it cannot be one."""
    code = normalise_code(typed).replace("-", "")
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_DIGITS) else None
