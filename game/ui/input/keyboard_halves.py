"""Two players on one keyboard. The left half has the usual keys, and the right half the arrows."""

from game.ui.input.bindings import DIRECTIONS, Bindings, Control, InputDevice
from game.ui.input.keyboard_layout import KeyboardLayout

FIXED_RIGHT_KEYS = {direction: direction for direction in DIRECTIONS} | {"dash": "enter"}
DEFAULT_RIGHT_KEYS = {
    "ultimate": "rshift", "interact": "slash", "cycle_lock": "period", "reroll": "comma",
    "banish": "m", "sally": "l", "hurry": "k",
}  # fmt: skip
_MENU_TWINS = {"confirm": "dash", "back": "cycle_lock"}
"""Enter and Esc cannot serve two players, so in menus a half works as a pad's A and B do."""


class HalfBindings(Bindings):
    def __init__(self, keys: dict[str, str], layout: KeyboardLayout) -> None:
        super().__init__(keys, {}, layout)
        self._keys = keys

    def commands(self, control: Control) -> tuple[str, ...]:
        if control.device != "keys":
            return super().commands(control)
        if control.name == "escape":
            return ("pause",)
        name = "enter" if control.name == "num_enter" else control.name
        bound = [action for action, key in self._keys.items() if key == name]
        return (*(menu for menu, twin in _MENU_TWINS.items() if twin in bound), *bound)

    def prompt(self, command: str, device: InputDevice) -> str | None:
        name = self._keys.get(_MENU_TWINS.get(command, command))
        return self.label(Control("keys", name)) if name else None


def is_on_the_right(name: str, keys: dict[str, str], right_keys: dict[str, str]) -> bool:
    """A key that both halves have bound is the left's."""
    fixed = name in (*FIXED_RIGHT_KEYS.values(), "num_enter")
    return fixed or (name in right_keys.values() and name not in keys.values())
