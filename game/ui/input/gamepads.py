"""Gamepads, which may come and go at any time."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from game.ui.input.bindings import Control
from game.ui.input.input_state import DEAD_ZONE, InputState, Vector

TRIGGER_DOWN = 0.5
_PAD_EVENTS = (
    "on_button_press", "on_button_release", "on_trigger_motion", "on_dpad_motion", "on_stick_motion"
)  # fmt: skip


class InputReceiver(Protocol):
    """What gamepads need of the app."""

    input_state: InputState

    def press(self, control: Control) -> None: ...

    def release(self, control: Control) -> None: ...

    def interrupt(self) -> None: ...


class Gamepads:
    """Handles pyglet's controller events. Only the pad that was last used counts."""

    def __init__(self, receiver: InputReceiver) -> None:
        self._receiver = receiver
        self._active: object = None
        self.focused = True
        """Whether the window has the focus. A pad, unlike a keyboard, reports to every program."""

    def watch(self, guard: Callable[[Callable[[], object]], None]) -> None:
        """Starts listening. Each event is handled inside `guard`, which catches errors."""
        # Imported here because it needs a display. With no input devices at all, it raises.
        from pyglet import input as devices

        def guarded(*events: str) -> dict[str, Callable[..., None]]:
            def handle(event: str, *details: object) -> None:
                guard(partial(getattr(self, event), *details))

            return {event: partial(handle, event) for event in events}

        self._handlers = guarded(*_PAD_EVENTS)
        with suppress(OSError):
            self._manager = devices.ControllerManager()
            self._manager.push_handlers(**guarded("on_connect", "on_disconnect"))
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        from pyglet.input.base import DeviceException

        with suppress(DeviceException, OSError):
            pad.open()
            pad.set_handlers(**self._handlers)

    def on_disconnect(self, pad: object) -> None:
        if pad is self._active and self._receiver.input_state.device == "pad":
            self._receiver.input_state.device = "keys"
            self._receiver.interrupt()

    def on_button_press(self, pad: object, button: str) -> None:
        if self._listens_to(pad, used=True):
            self._receiver.press(Control("pad", button))

    def on_button_release(self, pad: object, button: str) -> None:
        if self._listens_to(pad, used=False):
            self._receiver.release(Control("pad", button))

    def on_trigger_motion(self, pad: object, trigger: str, value: float) -> None:
        if self._listens_to(pad, used=value > TRIGGER_DOWN):
            self._set_buttons({Control("pad", trigger): value > TRIGGER_DOWN})

    def on_dpad_motion(self, pad: object, vector: Vector) -> None:
        if self._listens_to(pad, used=any(vector)):
            self._set_buttons(self._receiver.input_state.direction_buttons("cross", *vector))

    def on_stick_motion(self, pad: object, stick: str, vector: Vector) -> None:
        if self._listens_to(pad, used=math.hypot(*vector) > DEAD_ZONE):
            self._receiver.input_state.set_stick(stick, *vector)
            if stick == "leftstick":
                self._set_buttons(self._receiver.input_state.direction_buttons("stick", *vector))

    def _listens_to(self, pad: object, used: bool) -> bool:
        """A pad takes over when it is `used`, and not when it only jitters at rest."""
        if self.focused and used and pad is not self._active:
            self._active = pad
            self._receiver.input_state.release_pad()
        return self.focused and pad is self._active

    def _set_buttons(self, pressed: dict[Control, bool]) -> None:
        for control, down in pressed.items():
            (self._receiver.press if down else self._receiver.release)(control)
