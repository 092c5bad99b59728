"""The keys and buttons that are down, and where the pointer and sticks are."""

import math

from game.ui.input.bindings import DIRECTIONS, Control, InputDevice

DEAD_ZONE = 0.25
FULL_TILT = 0.9
Vector = tuple[float, float]


class InputState:
    def __init__(self) -> None:
        self.device: InputDevice = "keys"
        """The device last used, whose prompts are shown."""
        self.held: set[Control] = set()
        self.pointer: Vector = (-1, -1)
        self.sticks: dict[str, Vector] = {}

    def set_stick(self, stick: str, x: float, y: float) -> None:
        """Takes a stick's raw position, and keeps it with a round dead zone."""
        length = math.hypot(x, y)
        push = min((length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1)
        self.sticks[stick] = (x / length * push, y / length * push) if push > 0 else (0, 0)

    def stick(self, name: str) -> Vector:
        return self.sticks.get(name, (0, 0))

    def direction_buttons(self, source: str, x: float, y: float) -> dict[Control, bool]:
        """Reads a stick or d-pad as four buttons. A held one has a lower threshold, against
        jitter."""
        pressed = {}
        for direction, (dx, dy) in DIRECTIONS.items():
            control = Control("pad", f"{source} {direction}")
            pressed[control] = x * dx + y * dy > (0.45 if control in self.held else 0.7)
        return pressed

    def release_pad(self) -> None:
        self.held = {control for control in self.held if control.device != "pad"}
        self.sticks.clear()

    def release_all(self) -> None:
        self.held.clear()
        self.sticks.clear()
