"""Cleans what players type: names, messages and codes."""

import secrets
import unicodedata
from typing import Literal

from game.online.errors import ApiError

MAX_TEXT_LENGTH = {"name": 24, "message": 280, "title": 40, "advice": 400}
"""In characters."""

CODE_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Those of friend, club and room codes. None is easily read as another."""
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LOOKALIKES = str.maketrans("OIL", "011")


def clean_text(text: str, kind: Literal["name", "message", "title", "advice"]) -> str:
    """The text as one line, with single spaces. Raises `ApiError` if it is too long, is blank or
    holds control characters."""
    line = " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").split())
    what = kind if kind == "advice" else f"a {kind}"
    if len(line) > MAX_TEXT_LENGTH[kind]:
        raise ApiError(kind, f"{what} has at most {MAX_TEXT_LENGTH[kind]} characters")
    if any(map(_is_control, line)):
        raise ApiError(kind, f"{what} may hold no control characters")
    if all(unicodedata.category(letter)[0] in "CMZ" or letter in _BLANK_LETTERS for letter in line):
        raise ApiError(kind, f"{what} needs something that can be read")
    return line


def as_one_line(text: str) -> str:
    """For text that is shown and cannot be refused: control characters become spaces."""
    return " ".join("".join(" " if _is_control(letter) else letter for letter in text).split())


def random_code(length: int) -> str:
    return "".join(secrets.choice(CODE_DIGITS) for _ in range(length))


def normalise_code(typed: str) -> str:
    """A friend or club code in its stored form. Case, spaces, dashes, and O, I or L for 0 and 1
    make no difference."""
    letters = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    code = "".join(filter(str.isalnum, letters))
    return f"{code[:4]}-{code[4:]}"


def _is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) in ("Cc", "Cs")
        or unicodedata.bidirectional(letter) in _DIRECTION_CONTROLS
    )
