"""What players type: names, messages and codes."""

import unicodedata
from typing import Literal

from game.online.causes import Refusal

LONGEST = {"name": 24, "message": 280}
"""In characters."""

_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LOOKALIKES = str.maketrans("OIL", "011")


def plain(text: str, kind: Literal["name", "message"]) -> str:
    """One line in any script, with its spaces tidied. Nothing in it is markup."""
    line = " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").split())
    if len(line) > LONGEST[kind]:
        raise Refusal(kind, f"a {kind} has at most {LONGEST[kind]} characters")
    if any(map(_is_control, line)):
        raise Refusal(kind, f"a {kind} may hold no control characters")
    if all(unicodedata.category(one)[0] in "CMZ" or one in _BLANK_LETTERS for one in line):
        raise Refusal(kind, f"a {kind} needs something that can be read")
    return line


def tidy_code(typed: str) -> str:
    """Letter case, spaces, dashes, and O, I or L for 0 and 1 make no difference."""
    letters = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    code = "".join(filter(str.isalnum, letters))
    return f"{code[:4]}-{code[4:]}"


def _is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) in ("Cc", "Cs")
        or unicodedata.bidirectional(letter) in _DIRECTION_CONTROLS
    )
