"""Linux, through X11 or XWayland."""

from ctypes import byref, c_int, create_string_buffer
from typing import Any

from game.ui.desktop.base import Desktop
from game.ui.input.keyboard_layout import SCAN_CODES, SYMBOLS, KeyboardLayout

_KEYCODES = {position: code + 8 for position, code in SCAN_CODES.items()}
_SYMBOL_OF_KEYCODE = {code: SYMBOLS[position] for position, code in _KEYCODES.items()}
_CORE_KEYBOARD = 0x100
_GROUP_SHIFT = 13


class X11Desktop(Desktop):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        translate = window._event_text_symbol

        def translate_by_position(event: Any) -> tuple[str | None, int]:
            text, symbol = translate(event)
            return text, _SYMBOL_OF_KEYCODE.get(event.xkey.keycode, symbol)

        window._event_text_symbol = translate_by_position

    def read_layout(self) -> KeyboardLayout:
        from pyglet.libs.x11 import xlib

        library: Any = xlib
        display = self._window._x_display
        state = create_string_buffer(32)  # An XkbStateRec, whose first byte is the active layout.
        library._lib.XkbGetState(display, _CORE_KEYBOARD, state)
        press = library.XKeyEvent(
            type=library.KeyPress, display=display, state=state.raw[0] << _GROUP_SHIFT
        )
        characters, text = {}, create_string_buffer(16)
        for position, press.keycode in _KEYCODES.items():
            length = library.Xutf8LookupString(
                self._window._x_ic, press, text, len(text), byref(library.KeySym()), byref(c_int())
            )
            characters[position] = text.raw[:length].decode(errors="ignore")
        return KeyboardLayout(characters, _KEYCODES)
