"""Which key or button gives which command."""

from typing import Literal, NamedTuple

from arcade import key

from data.schema.stats import MOST_DRAFT_CARDS
from game.ui.i18n.language import phrase, tr
from game.ui.input.keyboard_layout import SYMBOLS, KeyboardLayout

InputDevice = Literal["keys", "pad", "mouse"]


class Control(NamedTuple):
    """One key or button."""

    device: InputDevice
    name: str


ACTION_LABELS = {
    "up": phrase("Move up"),
    "down": phrase("Move down"),
    "left": phrase("Move left"),
    "right": phrase("Move right"),
    "dash": phrase("Dash"),
    "ultimate": phrase("Ultimate"),
    "interact": phrase("Visit"),
    "cycle_lock": phrase("Next target"),
    "pause": phrase("Pause"),
    "reroll": phrase("Reroll"),
    "banish": phrase("Banish"),
    "spot": phrase("Watch a spot"),
    "sally": phrase("Start or call a wave"),
    "hurry": phrase("Fast-forward"),
    "chat": phrase("Chat"),
}
DIRECTIONS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
DEFAULT_KEYS = {
    "up": "w", "down": "s", "left": "a", "right": "d", "dash": "space", "ultimate": "q",
    "interact": "e", "cycle_lock": "c", "pause": "p", "reroll": "r", "banish": "b",
    "spot": "f", "sally": "g", "hurry": "tab", "chat": "t",
}  # fmt: skip
DEFAULT_PAD = {
    "dash": "a", "ultimate": "y", "interact": "x", "cycle_lock": "b", "pause": "start",
    "reroll": "leftshoulder", "banish": "rightshoulder", "spot": "back",
    "sally": "righttrigger", "hurry": "lefttrigger", "chat": "leftstick",
}  # fmt: skip
PAD_LABELS = {
    "a": "A", "b": "B", "x": "X", "y": "Y", "start": "Start", "back": "Select",
    "leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT",
    "leftstick": "LS",
}  # fmt: skip
FIXED_BINDINGS: dict[InputDevice, dict[str, tuple[str, ...]]] = {
    "keys": {direction: (direction,) for direction in DIRECTIONS}
    | dict.fromkeys(("enter", "num_enter", "space"), ("confirm",))
    | {f"{pad}{n}": (f"slot {n}",) for pad in ("", "num_") for n in range(1, MOST_DRAFT_CARDS + 1)}
    | {"escape": ("back", "pause"), "f3": ("debug",), "f11": ("fullscreen",)},
    "pad": {
        f"{source} {direction}": (direction,)
        for source in ("cross", "stick")
        for direction in DIRECTIONS
    }
    | {"a": ("confirm",), "b": ("back",), "rightstick": ("unlock",)},
    "mouse": {"right": ("dash",), "middle": ("ultimate",), "wheel": ("cycle_lock",)},
}
NOT_IN_FORMAT_1 = ("cycle_lock", "chat")
"""Actions that settings of format 1 never bound, so their keys are positions already."""
RESERVED_KEYS = {*DIRECTIONS, "enter", "escape", "f3", "f11"}

_KEY_NAMES = {
    symbol: name.lower().removeprefix("key_")
    for name, symbol in reversed(vars(key).items())
    if name.isupper() and isinstance(symbol, int) and not name.startswith(("MOD_", "MOTION_"))
} | {key.ENTER: "enter"}
_KEY_LABELS = {
    "escape": "Esc",
    "space": phrase("Space"),
    "enter": phrase("Enter"),
    "rshift": "R Shift",
}
_MOUSE_LABELS = {"dash": phrase("RMB"), "ultimate": phrase("MMB"), "cycle_lock": phrase("Wheel")}


def key_name(symbol: int) -> str:
    """A key that the toolkit has no name for goes by its number."""
    return _KEY_NAMES.get(symbol, f"#{symbol}")


def can_bind(control: Control) -> bool:
    if control.device == "pad":
        return control.name in PAD_LABELS
    numbered = control.name[:1] == "#" and control.name[1:].isdecimal() and len(control.name) < 22
    named = control.name in _KEY_NAMES.values() and control.name not in RESERVED_KEYS
    return control.device == "keys" and (named or numbered)


def keys_by_position(keys: dict[str, str], layout: KeyboardLayout) -> dict[str, str]:
    """Converts a table that names keys by what they type, as format 1 of the settings did."""
    symbols = {name: symbol for symbol, name in _KEY_NAMES.items()}
    for action, name in dict(keys).items():
        symbol = int(name[1:]) if name.startswith("#") else symbols[name]
        if action not in NOT_IN_FORMAT_1 and (position := layout.position_typing(symbol)):
            keys = rebind(keys, action, position)
    return keys


def rebind(table: dict[str, str], action: str, name: str) -> dict[str, str]:
    """Returns the table with the action bound to `name`. An action that had that control gets this
    action's old one, so none is left unbound."""
    swapped = {other: table[action] for other, held in table.items() if held == name}
    return table | swapped | {action: name}


class Bindings:
    def __init__(self, keys: dict[str, str], pad: dict[str, str], layout: KeyboardLayout) -> None:
        self._tables: dict[InputDevice, dict[str, str]] = {"keys": keys, "pad": pad, "mouse": {}}
        self.layout = layout

    def label(self, control: Control) -> str:
        name = control.name
        if control.device == "pad":
            return PAD_LABELS[name]
        if name in SYMBOLS:
            return self.layout.label(name)
        return tr(_KEY_LABELS[name]) if name in _KEY_LABELS else name.replace("_", " ").title()[:9]

    def commands(self, control: Control) -> tuple[str, ...]:
        """The control's commands. Fixed ones come first, so no rebinding can lock out a menu."""
        bound = (a for a, name in self._tables[control.device].items() if name == control.name)
        return (*FIXED_BINDINGS[control.device].get(control.name, ()), *bound)

    def steering_keys(self) -> dict[int, tuple[int, int]]:
        """The direction of each key that has one, by its symbol."""
        return {
            symbol: DIRECTIONS[command]
            for symbol, name in _KEY_NAMES.items()
            for command in self.commands(Control("keys", name))[:1]
            if command in DIRECTIONS
        }

    def prompt(self, command: str, device: InputDevice) -> str | None:
        """The label of the control that gives this command on this device."""
        if device == "mouse" and command in _MOUSE_LABELS:
            return tr(_MOUSE_LABELS[command])
        device = "pad" if device == "pad" else "keys"
        fixed = (name for name, commands in FIXED_BINDINGS[device].items() if command in commands)
        name = self._tables[device].get(command) or next(fixed, None)
        return self.label(Control(device, name)) if name else None
