"""Windows."""

import ctypes
from importlib import import_module
from typing import Any

from game.ui.desktop.base import Desktop
from game.ui.input.keyboard_layout import SCAN_CODES, SYMBOLS, KeyboardLayout

_SCAN_CODE_TO_VIRTUAL_KEY, _VIRTUAL_KEY_TO_CHARACTER = 1, 2
_CHARACTER_BITS = 0xFFFF
_NO_INPUT_METHOD, _DEFAULT_INPUT_METHOD = 0, 0x10


class WindowsDesktop(Desktop):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._system: Any = vars(ctypes)["windll"]
        self._symbol_of_virtual_key = import_module("pyglet.libs.win32.winkey").keymap
        self._text_input = True

    def read_layout(self) -> KeyboardLayout:
        """Virtual keys move with the layout, so this also renews pyglet's table of them."""
        convert = self._system.user32.MapVirtualKeyW
        characters, virtual_keys = {}, {}
        for position, scan_code in SCAN_CODES.items():
            if virtual_key := convert(scan_code, _SCAN_CODE_TO_VIRTUAL_KEY):
                self._symbol_of_virtual_key[virtual_key] = SYMBOLS[position]
                character = convert(virtual_key, _VIRTUAL_KEY_TO_CHARACTER) & _CHARACTER_BITS
                characters[position], virtual_keys[position] = chr(character).lower(), virtual_key
        return KeyboardLayout(characters, virtual_keys)

    def place_window(self) -> None:
        """Windows cascades new windows, which can push the bottom under the task bar."""
        screen, (width, height) = self._window.screen, self._window.get_framebuffer_size()
        self._window.set_location(
            screen.x + (screen.width - width) // 2, screen.y + (screen.height - height) // 2
        )

    def set_text_input(self, enabled: bool) -> None:
        if enabled != self._text_input:
            self._text_input = enabled
            flags = _DEFAULT_INPUT_METHOD if enabled else _NO_INPUT_METHOD
            for handle in (self._window._hwnd, self._window._view_hwnd):
                self._system.imm32.ImmAssociateContextEx(ctypes.c_void_p(handle), None, flags)
