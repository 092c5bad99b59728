"""Who plays at this machine: its pads and keyboard halves, and which of them has each seat."""

from dataclasses import dataclass, field
from typing import Literal

from game.ui.input.bindings import DIRECTIONS, Bindings, Control
from game.ui.input.input_state import InputState
from game.ui.input.keyboard_halves import FIXED_RIGHT_KEYS, HalfBindings, is_on_the_right

JOIN_COMMAND = "interact"
"""It does nothing else in menus, so pressing it can only mean joining."""
_NOBODYS_KEYS = ("f3", "f11")


@dataclass(eq=False)
class PlayerDevice:
    """What one player holds: a pad, or half of the keyboard. The mouse goes with the left half."""

    kind: Literal["left", "right", "pad"]
    handle: object = None
    """A pad's object in the toolkit. It is a new one each time that the pad is plugged in."""
    connected: bool = True
    state: InputState = field(default_factory=InputState)


@dataclass(eq=False)
class Player:
    """Whoever has a seat. With no device and no bot, the seat is vacant."""

    device: PlayerDevice | None = None
    bot: bool = False

    @property
    def is_present(self) -> bool:
        return self.bot or bool(self.device and self.device.connected)


class Lineup:
    def __init__(self) -> None:
        self.left, self.right = PlayerDevice("left"), PlayerDevice("right")
        self.pads: list[PlayerDevice] = []
        self.players: list[Player] = []
        """By seat. They are kept from one run to the next."""
        self.last_used = self.left

    def rebind(self, usual: Bindings, keys: dict[str, str], right_keys: dict[str, str]) -> None:
        self._usual, self._keys, self._right_keys = usual, keys, right_keys
        self._halves = {
            self.left: HalfBindings(keys, usual.layout),
            self.right: HalfBindings(FIXED_RIGHT_KEYS | right_keys, usual.layout),
        }

    # Devices

    def pad(self, handle: object) -> PlayerDevice:
        """Returns a pad's device. One that was unplugged gets its old device, and so its seat."""
        known = next((pad for pad in self.pads if pad.handle == handle), None)
        if not (pad := known or self._unplugged_as(handle)):
            self.pads.append(pad := PlayerDevice("pad"))
        pad.handle, pad.connected = handle, True
        return pad

    def unplug(self, handle: object) -> None:
        for pad in self.pads:
            if pad.handle == handle:
                pad.connected = False
                pad.state.release_all()

    def keyboard_for(self, control: Control) -> PlayerDevice | None:
        """Returns whose key or click this is. A player with the keyboard to themselves has all."""
        if control.device == "pad" or control.name in _NOBODYS_KEYS:
            return None
        return self._half_for(control) if self._is_split else self.left

    def release(self, control: Control) -> None:
        """The keyboard may have been split since the key went down."""
        for half in (self.left, self.right):
            half.state.held.discard(control)

    def release_all(self) -> None:
        for device in (self.left, self.right, *self.pads):
            device.state.release_all()

    def bindings(self, device: PlayerDevice) -> Bindings:
        if device.kind == "pad" or (device is self.left and not self._is_split):
            return self._usual
        self._halves[device].layout = self._usual.layout
        return self._halves[device]

    def prompt(self, device: PlayerDevice, command: str) -> str | None:
        return self.bindings(device).prompt(command, "pad" if device.kind == "pad" else "keys")

    # Seats

    @property
    def is_complete(self) -> bool:
        return all(player.is_present for player in self.players)

    @property
    def next_vacant(self) -> Player | None:
        """The seat that a newcomer would take."""
        return next((player for player in self.players if not player.is_present), None)

    def seat_of(self, device: PlayerDevice) -> int | None:
        return next((n for n, one in enumerate(self.players) if one.device is device), None)

    def newcomer(self, device: PlayerDevice, control: Control, eager: bool) -> PlayerDevice | None:
        """Returns the device that this press asks a seat for. That takes its join key or, if
        `eager`, any button of a pad, or Space or Enter on a keyboard that nobody has."""
        if control.device == "mouse":
            return None
        device = device if device.kind == "pad" else self._half_for(control)
        commands = self._halves.get(device, self._usual).commands(control)
        if device.kind == "pad":
            wanted = eager and not {"back", *DIRECTIONS}.intersection(commands)
        else:
            unused = all(self.seat_of(half) is None for half in self._halves)
            wanted = eager and unused and "confirm" in commands
        asks = wanted or JOIN_COMMAND in commands
        return device if asks and self.seat_of(device) is None else None

    def _unplugged_as(self, handle: object) -> PlayerDevice | None:
        """Returns the unplugged pad that this one is, by its make and then by its socket. If it
        could have either of two seats it gets neither, and its player presses to take theirs."""
        alike = [p for p in self.pads if not p.connected and _make(p.handle) == _make(handle)]
        socket = _socket(handle)
        alike = [pad for pad in alike if socket and _socket(pad.handle) == socket] or alike
        seated = [pad for pad in alike if self.seat_of(pad) is not None]
        if len(seated) == 1:
            return seated[0]
        return next((pad for pad in alike if pad not in seated), None)

    @property
    def _is_split(self) -> bool:
        return self.seat_of(self.right) is not None

    def _half_for(self, control: Control) -> PlayerDevice:
        on_the_right = is_on_the_right(control.name, self._keys, self._right_keys)
        return self.right if control.device == "keys" and on_the_right else self.left


def _make(handle: object) -> object:
    """The pad's model and, where the system gives one, its serial number."""
    serial = getattr(getattr(handle, "device", None), "uniq", None)
    return getattr(handle, "guid", None), getattr(handle, "name", None), serial


def _socket(handle: object) -> object:
    """Where the pad is plugged in. Only Linux tells."""
    return getattr(getattr(handle, "device", None), "phys", None)
