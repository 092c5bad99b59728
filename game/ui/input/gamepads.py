"""Gamepads, which may come and go at any time."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from game.ui.input.bindings import Control
from game.ui.input.input_state import DEAD_ZONE, InputState, Vector
from game.ui.input.lineup import Lineup, PlayerDevice

TRIGGER_DOWN = 0.5
_PAD_EVENTS = (
    "on_button_press", "on_button_release", "on_trigger_motion", "on_dpad_motion", "on_stick_motion"
)  # fmt: skip


class InputReceiver(Protocol):
    """What gamepads need of the app."""

    input_state: InputState
    lineup: Lineup

    def press(self, control: Control, pad: PlayerDevice | None = None) -> None: ...

    def release(self, control: Control) -> None: ...

    def interrupt(self) -> None: ...


class Gamepads:
    """Handles pyglet's controller events. Each pad has a state of its own, for a party's
    screens. On any other screen, only the pad that was last used counts."""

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
            self._receiver.lineup.pad(pad)

    def on_disconnect(self, pad: object) -> None:
        self._receiver.lineup.unplug(pad)
        if pad is self._active and self._receiver.input_state.device == "pad":
            self._receiver.input_state.device = "keys"
            self._receiver.interrupt()

    def on_button_press(self, pad: object, button: str) -> None:
        if device := self._device(pad, used=True):
            self._set_buttons(device, {Control("pad", button): True})

    def on_button_release(self, pad: object, button: str) -> None:
        if device := self._device(pad, used=False):
            self._set_buttons(device, {Control("pad", button): False})

    def on_trigger_motion(self, pad: object, trigger: str, value: float) -> None:
        if device := self._device(pad, used=value > TRIGGER_DOWN):
            self._set_buttons(device, {Control("pad", trigger): value > TRIGGER_DOWN})

    def on_dpad_motion(self, pad: object, vector: Vector) -> None:
        if device := self._device(pad, used=any(vector)):
            self._set_buttons(device, device.state.direction_buttons("cross", *vector))

    def on_stick_motion(self, pad: object, stick: str, vector: Vector) -> None:
        if device := self._device(pad, used=math.hypot(*vector) > DEAD_ZONE):
            device.state.set_stick(stick, *vector)
            if pad is self._active:
                self._receiver.input_state.set_stick(stick, *vector)
            if stick == "leftstick":
                self._set_buttons(device, device.state.direction_buttons("stick", *vector))

    def _device(self, pad: object, used: bool) -> PlayerDevice | None:
        """A pad takes over when it is `used`, and not when it only jitters at rest."""
        if not self.focused:
            return None
        if used and pad is not self._active:
            self._active = pad
            self._receiver.input_state.release_pad()
        return self._receiver.lineup.pad(pad)

    def _set_buttons(self, device: PlayerDevice, pressed: dict[Control, bool]) -> None:
        for control, down in pressed.items():
            if not down:
                device.state.held.discard(control)
                if device.handle is self._active:
                    self._receiver.release(control)
            elif control not in device.state.held:
                self._receiver.press(control, device)
