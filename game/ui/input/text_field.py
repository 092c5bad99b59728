"""A one-line text field for any script, with an on-screen keyboard for a pad or a mouse."""

import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from game.ui.input.bindings import RESERVED_KEYS, Control
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Ui

BACKSPACE = "\b"
"""Typing this deletes the letter before the caret."""
LOWERCASE_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")
UPPERCASE_KEYS = ("!?@#%&*()+", "QWERTYUIOP", 'ASDFGHJKL"', "ZXCVBNM:/_")
_STYLE = theme.TextStyle("bold", 26, theme.WHITE)
_MOST_SHOWN = 160


class TextField:
    """Its screen must call `type` with typed text, and offer each press to `capture` first."""

    def __init__(self, limit: int, text: str = "") -> None:
        self.limit, self.text, self.caret = limit, text, len(text)
        self.refused = False
        """What was last typed would have passed the limit, and was left out."""

    def type(self, text: str) -> None:
        """A line break or a tab becomes a space, and other control characters are dropped."""
        before, after = self.text[: self.caret], self.text[self.caret :]
        self.refused = text != BACKSPACE and len(self.text) + len(text) > self.limit
        if text == BACKSPACE:
            before = before[:-1]
        elif not self.refused:
            spaced = (" " if one.isspace() else one for one in text.lstrip("\ufeff"))
            before += "".join(
                one for one in spaced if unicodedata.category(one) not in ("Cc", "Cs")
            )
        self.text, self.caret = before + after, len(before)

    def clear(self) -> None:
        self.text, self.caret, self.refused = "", 0, False

    def capture(self, control: Control) -> bool:
        """Uses up the keys that edit, so that they do not also steer the menu. A pad's X erases."""
        if control == Control("pad", "x"):
            self.type(BACKSPACE)
            return True
        if control.device != "keys" or control.name in RESERVED_KEYS or control.name == "num_enter":
            return False
        if control.name == "delete":
            self.text = self.text[: self.caret] + self.text[self.caret + 1 :]
        self.caret = {"home": 0, "end": len(self.text)}.get(control.name, self.caret)
        return True

    def draw(self, ui: Ui, box: Box, name: str, done: Callback | None) -> None:
        focused = ui.focus.add(FocusTarget(name, box, done, self._move))
        ui.panel(box, theme.GOLD if focused else theme.STEEL, theme.INK)
        room, caret = box.inset(16, 0), self.caret

        def width(start: int, end: int) -> float:
            # The bar keeps a space at the end from being trimmed.
            whole = ui.measure(f"{self.text[start:end]}|", _STYLE, 10**4).width
            return whole - ui.measure("|", _STYLE).width

        fits, earliest = room.w - 8, max(caret - _MOST_SHOWN, 0)
        starts = range(earliest, caret)
        start = earliest + bisect_left(starts, True, key=lambda at: width(at, caret) <= fits)
        ends = range(caret + 1, min(start + _MOST_SHOWN, len(self.text)) + 1)
        end = caret + bisect_left(ends, True, key=lambda at: width(start, at) > fits)
        ui.text(self.text[start:end], room, _STYLE)
        if ui.time % 1 < 0.6:
            ui.rect(Box(room.x + width(start, caret) + 1, box.cy - 15, 2, 30), theme.GOLD)

    def draw_keys(self, ui: Ui, box: Box, rows: Sequence[str]) -> None:
        height = box.h // len(rows)
        for line, row in enumerate(rows):
            places = box.row(line * height, height - 8).spread(len(row), box.w // len(row) - 8, 8)
            for column, (place, letter) in enumerate(zip(places, row, strict=True)):
                ui.button(place, letter, partial(self.type, letter), name=f"key {line} {column}")

    def _move(self, step: int) -> None:
        self.caret = min(max(self.caret + step, 0), len(self.text))
