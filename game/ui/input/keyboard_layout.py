"""Keyboard layouts. A key that types a character is named by its position: "w" is the key where
a US keyboard has W, whatever it types."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from arcade import key

_ROWS = {
    2: "1 2 3 4 5 6 7 8 9 0 minus equal",
    16: "q w e r t y u i o p bracketleft bracketright",
    30: "a s d f g h j k l semicolon apostrophe grave",
    43: "backslash z x c v b n m comma period slash",
    86: "less",  # The extra key beside the left Shift of a European keyboard.
}
SCAN_CODES = {
    position: code
    for first, row in _ROWS.items()
    for code, position in enumerate(row.split(), first)
}
"""A PC keyboard's code for each position."""
SYMBOLS: dict[str, int] = {
    position: ord(position) if position.isdigit() else getattr(key, position.upper())
    for position in SCAN_CODES
}
"""pyglet's symbol for each position, which is the code of its character on a US keyboard."""

_FIRST_WITHOUT_GLYPH = "\u0530"
"""The bundled fonts have Latin, Greek and Cyrillic."""
_NATIVE_CODE_SHIFT = 32


@dataclass(frozen=True)
class KeyboardLayout:
    """With no arguments, the US layout."""

    characters: Mapping[str, str] = field(default_factory=dict)
    """What the key at each position types."""
    native_codes: Mapping[str, int] = field(default_factory=dict)
    """The operating system's own number for the key at each position."""

    def label(self, position: str) -> str:
        """What is printed on the key. The digits are there even where they need Shift."""
        character = self.characters.get(position, "")
        if position.isdigit() or not (
            character.isprintable() and " " < character < _FIRST_WITHOUT_GLYPH
        ):
            character = chr(SYMBOLS[position])
        return character.upper() if len(character.upper()) == 1 else character

    def position_typing(self, symbol: int) -> str | None:
        """The position of the key for which pyglet, left to itself, reports this symbol."""
        native_code = symbol >> _NATIVE_CODE_SHIFT  # pyglet's symbol for a key that it cannot name
        for position, character in self.characters.items():
            if native_code and self.native_codes.get(position) == native_code:
                return position
            if len(character) == 1 and character.isascii() and ord(character) == symbol:
                return position
        return None
