"""macOS."""

from collections.abc import Callable
from ctypes import byref, c_uint16, c_uint64, c_ulong, c_void_p
from importlib import import_module
from typing import Any

from game.ui.desktop.base import Desktop
from game.ui.input.keyboard_layout import SYMBOLS, KeyboardLayout

KEY_CODES = {
    "grave": 50, "1": 18, "2": 19, "3": 20, "4": 21, "5": 23, "6": 22, "7": 26, "8": 28, "9": 25,
    "0": 29, "minus": 27, "equal": 24,
    "q": 12, "w": 13, "e": 14, "r": 15, "t": 17, "y": 16, "u": 32, "i": 34, "o": 31, "p": 35,
    "bracketleft": 33, "bracketright": 30, "backslash": 42,
    "a": 0, "s": 1, "d": 2, "f": 3, "g": 5, "h": 4, "j": 38, "k": 40, "l": 37, "semicolon": 41,
    "apostrophe": 39,
    "z": 6, "x": 7, "c": 8, "v": 9, "b": 11, "n": 45, "m": 46, "comma": 43, "period": 47,
    "slash": 44, "less": 10,
}  # fmt: skip


class MacDesktop(Desktop):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._cocoa: Any = import_module("pyglet.libs.darwin.cocoapy")
        self._cocoa.quartz.CGEventCreateKeyboardEvent.restype = c_void_p
        # pyglet looks a key's code up here before it asks what the key types.
        import_module("pyglet.libs.darwin.quartzkey").keymap.update(
            {code: SYMBOLS[position] for position, code in KEY_CODES.items()}
        )

    def read_layout(self) -> KeyboardLayout:
        return KeyboardLayout({name: self._character(code) for name, code in KEY_CODES.items()})

    def call_before_forced_exit(self, clean_up: Callable[[], object]) -> None:
        """Cmd-Q, the Dock's Quit and logging out all end the process from inside Cocoa."""
        cocoa, name = self._cocoa, "LanternholdQuitObserver"

        def will_terminate(observer: object, notification: object) -> None:
            clean_up()

        will_terminate.__name__ = "willTerminate_"  # pyglet makes the selector from the name.
        # Cocoa keeps neither of these alive.
        self._observer_class = cocoa.ObjCSubclass("NSObject", name)
        self._observer_class.method("v@")(will_terminate)
        self._observer = cocoa.ObjCClass(name).alloc().init()
        centre = cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
        centre.addObserver_selector_name_object_(
            self._observer,
            cocoa.get_selector("willTerminate:"),
            cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )

    def _character(self, code: int) -> str:
        """What the key types, read from a key event that is made but never posted."""
        quartz = self._cocoa.quartz
        event = c_void_p(quartz.CGEventCreateKeyboardEvent(None, c_uint16(code), True))
        if not event:
            return ""
        length, character = c_ulong(), c_uint16()
        quartz.CGEventSetFlags(event, c_uint64(0))
        quartz.CGEventKeyboardGetUnicodeString(event, c_ulong(1), byref(length), byref(character))
        self._cocoa.cf.CFRelease(event)
        return chr(character.value).lower() if length.value else ""
