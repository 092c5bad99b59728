"""Gamepads, which may come and go at any time."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game.ui.controls.bindings import Control

if TYPE_CHECKING:
    from game.ui.app import App

TRIGGER_DOWN = 0.5


class Pads:
    """Handles pyglet's controller events."""

    def __init__(self, app: "App") -> None:
        self._app = app

    def watch(self) -> None:
        # Imported here because it needs a display. With no input devices at all, it raises.
        from pyglet import input as devices

        with suppress(OSError):
            self._sockets = devices.ControllerManager()
            self._sockets.push_handlers(
                on_connect=self.on_connect, on_disconnect=self.on_disconnect
            )
            for pad in self._sockets.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        from pyglet.input.base import DeviceException

        with suppress(DeviceException, OSError):
            pad.open()
            pad.push_handlers(self)

    def on_disconnect(self, pad: Any) -> None:
        pad.remove_handlers(self)
        if self._app.hands.device == "pad":
            self._app.hands.device = "keys"
            self._app.interrupt()

    def on_button_press(self, _: object, button: str) -> None:
        self._app.press(Control("pad", button))

    def on_button_release(self, _: object, button: str) -> None:
        self._app.release(Control("pad", button))

    def on_trigger_motion(self, _: object, trigger: str, value: float) -> None:
        self._set({Control("pad", trigger): value > TRIGGER_DOWN})

    def on_dpad_motion(self, _: object, vector: tuple[float, float]) -> None:
        self._set(self._app.hands.leaning("cross", *vector))

    def on_stick_motion(self, _: object, stick: str, vector: tuple[float, float]) -> None:
        self._app.hands.tilt(stick, *vector)
        if stick == "leftstick":
            self._set(self._app.hands.leaning("stick", *vector))

    def _set(self, downs: dict[Control, bool]) -> None:
        for control, down in downs.items():
            (self._app.press if down else self._app.release)(control)
