"""Turns keys, clicks and sticks into the simulation's `Input` for each tick."""

import math

import numpy as np

from components.config import Input
from components.ecs.table import Mask
from game.ui.input.bindings import DIRECTIONS, Bindings, Control
from game.ui.input.input_state import InputState, Vector
from game.ui.kit.box import PAGE
from game.view import View

FIELD_SCALE = 2
"""Page units in one unit of the field."""
NO_TARGET = (-9999, 0)
"""Locking on to this position releases the lock."""
LEFT_CLICK = Control("mouse", "left")
TAP_BUFFER_TICKS = {"dash": 6, "ultimate": 6, "interact": 1, "cycle_lock": 1, "sally": 1}
"""For how many ticks a tap counts, so that one just before a cooldown ends is not lost."""
WALK_DELAY_TICKS = 10
CLICK_SLACK = 6
AIM_PERIOD_TICKS = 8
AIM_MIN_COSINE = 0.8


def page_to_field(point: Vector) -> Vector:
    return (point[0] - PAGE.cx) / FIELD_SCALE, (PAGE.cy - point[1]) / FIELD_SCALE


def field_to_page(x: float, y: float) -> Vector:
    return PAGE.cx + x * FIELD_SCALE, PAGE.cy - y * FIELD_SCALE


class InputMapper:
    def __init__(self, state: InputState) -> None:
        self._state = state
        self.reset()

    def reset(self) -> None:
        self._taps: dict[str, int] = {}
        self._lock: tuple[int, int] | None = None
        self._ticks_until_walk: int | None = None
        self._dashes_to_pointer = False

    def tap(self, command: str) -> bool:
        """Takes a command that was pressed, and returns whether it is one for the hero."""
        if command == "unlock":
            self._lock = NO_TARGET
        elif command in TAP_BUFFER_TICKS:
            self._taps[command] = TAP_BUFFER_TICKS[command]
            self._dashes_to_pointer = Control("mouse", "right") in self._state.held
        return command == "unlock" or command in TAP_BUFFER_TICKS

    def click(self, view: View) -> None:
        """A click on a monster locks or unlocks it. Holding the button walks to the pointer."""
        self._ticks_until_walk = 0
        x, y = page_to_field(self._state.pointer)
        monsters = view.monsters
        gaps = np.hypot(monsters.x - x, monsters.y - y) - monsters.size * 1.5
        gaps[_cannot_be_picked(view)] = np.inf
        if monsters.count and gaps[row := int(gaps.argmin())] < CLICK_SLACK:
            again = monsters.entity[row] == view.hero.locked
            self._lock = NO_TARGET if again else _monster_position(view, row)
            self._ticks_until_walk = WALK_DELAY_TICKS

    def next_input(self, view: View, bindings: Bindings) -> Input:
        taps, self._taps = self._taps, {tap: n - 1 for tap, n in self._taps.items() if n > 1}
        lock, self._lock = self._lock or self._stick_target(view), None
        dashing = "dash" in taps or self._holds_weapon_dash(view, bindings)
        x, y = self._move_direction(view, bindings, dashing and self._dashes_to_pointer)
        return Input.moving(x, y)._replace(
            dash=dashing,
            ultimate="ultimate" in taps,
            interact="interact" in taps,
            lock=lock,
            cycle_lock="cycle_lock" in taps,
            call_wave="sally" in taps and view.stage is not None,
        )

    def _holds_weapon_dash(self, view: View, bindings: Bindings) -> bool:
        """A hero who fights by dashing may hold the key, instead of pressing it all night."""
        held = any("dash" in bindings.commands(control) for control in self._state.held)
        return held and any(slot.is_dash for slot in view.skills.slots)

    def _move_direction(self, view: View, bindings: Bindings, dashing: bool) -> Vector:
        state = self._state
        digital = (control for control in state.held if not control.name.startswith("stick "))
        directions = {
            c for control in digital for c in bindings.commands(control) if c in DIRECTIONS
        }
        x, y = (
            float(sum(DIRECTIONS[direction][axis] for direction in directions)) for axis in (0, 1)
        )
        if directions:
            return x / (math.hypot(x, y) or 1), y / (math.hypot(x, y) or 1)
        if LEFT_CLICK not in state.held:
            self._ticks_until_walk = None
        elif self._ticks_until_walk:
            self._ticks_until_walk -= 1
        if self._ticks_until_walk == 0 or dashing:
            x, y = page_to_field(state.pointer)
            x, y = x - view.position.x, y - view.position.y
            distance = math.hypot(x, y)
            return (x / distance, y / distance) if distance > 4 else (0, 0)
        return state.stick("leftstick")

    def _stick_target(self, view: View) -> tuple[int, int] | None:
        """The monster that the right stick points at; of two in line, the nearer."""
        aim_x, aim_y = self._state.stick("rightstick")
        push = math.hypot(aim_x, aim_y)
        if push < 0.5 or view.clock.tick % AIM_PERIOD_TICKS or not view.monsters.count:
            return None
        dx, dy = view.monsters.x - view.position.x, view.monsters.y - view.position.y
        distance = np.hypot(dx, dy) + 1
        ahead = (dx * aim_x + dy * aim_y) / (distance * push)
        ahead[_cannot_be_picked(view)] = -1
        row = int((ahead - distance / 4000).argmax())
        return _monster_position(view, row) if ahead[row] > AIM_MIN_COSINE else None


def _cannot_be_picked(view: View) -> Mask:
    """Monsters in the dark cannot be locked, and chaff would catch every click meant to walk."""
    return (view.monsters.unlit > 0) | (view.monsters.chaff > 0)


def _monster_position(view: View, row: int) -> tuple[int, int]:
    return round(float(view.monsters.x[row])), round(float(view.monsters.y[row]))
