"""The player's settings, and the file that keeps them."""

from pathlib import Path
from typing import Annotated, Any

import tomli
import tomli_w
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.online.protocol import DEFAULT_PORT
from game.ui.i18n.language import ENGLISH
from game.ui.input.bindings import (
    DEFAULT_KEYS,
    DEFAULT_PAD,
    Control,
    InputDevice,
    can_bind,
    keys_by_position,
    rebind,
)
from game.ui.input.keyboard_halves import DEFAULT_RIGHT_KEYS
from game.ui.input.keyboard_layout import KeyboardLayout

FORMAT = 2
FILE = "settings.toml"
MOST_BYTES = 2**16
DEFAULT_BINDINGS = {"keys": DEFAULT_KEYS, "pad": DEFAULT_PAD, "right_keys": DEFAULT_RIGHT_KEYS}

Fraction = Annotated[float, Field(ge=0, le=1)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)

    language: Annotated[str, Field(max_length=40)] = ENGLISH
    master_volume: Fraction = 0.8
    effects_volume: Fraction = 0.8
    music_volume: Fraction = 0.6
    fullscreen: bool = False
    shake: Fraction = 1.0
    flashes: bool = True
    damage_numbers: bool = True
    quick_crowds: bool = True
    effect_opacity: Annotated[float, Field(ge=0.2, le=1)] = 1.0
    text_size: Annotated[float, Field(ge=1, le=1.3)] = 1.0
    safe_danger: bool = False
    game_speed: Annotated[float, Field(ge=0.5, le=2)] = 1.0
    automatic_ultimate: bool = False
    adaptive_difficulty: bool = True
    assist: bool = True
    spots: bool = True
    """Adverts, where a provider is installed."""
    tips: bool = False
    """The built-in tips in place of adverts, where none is."""
    host_interface: Annotated[str, Field(pattern=r"^\d{1,3}(\.\d{1,3}){3}$")] = "0.0.0.0"
    """The address on which Host listens. The default is all of this machine's."""
    host_port: Annotated[int, Field(ge=0, le=65535)] = DEFAULT_PORT
    keys: dict[str, str] = DEFAULT_KEYS
    pad: dict[str, str] = DEFAULT_PAD
    right_keys: dict[str, str] = DEFAULT_RIGHT_KEYS
    """Those of a second player, on the right half of the keyboard."""


def read_settings(path: Path, layout: KeyboardLayout | None = None) -> tuple[Settings, list[str]]:
    """The settings, and a complaint for each value that fell back to its default. `layout` finds
    the keys that a file of format 1 means."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise ValueError(f"it is larger than the limit of {MOST_BYTES // 1024} kB")
        table = tomli.loads(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        return Settings(), []
    except (OSError, ValueError, RecursionError) as error:
        return Settings(), [f"{path}: {error}"]
    valid: dict[str, Any] = {}
    faults: list[str] = []
    version = 1
    for written, value in table.items():
        name = written.strip().lower()
        if name == "format":
            version = value
            faults += [] if value in (1, FORMAT) else [f"format: this game writes format {FORMAT}"]
        elif name in DEFAULT_BINDINGS and isinstance(value, dict):
            valid[name] = _read_bindings(name, value, faults)
        else:
            normalised = value.strip().lower() if isinstance(value, str) else value
            try:
                valid[name] = getattr(Settings.model_validate({name: normalised}), name)
            except ValidationError as error:
                known = name in Settings.model_fields
                faults.append(f"{name}: {error.errors()[0]['msg'] if known else 'no such setting'}")
    # A player who never chose a key gets the defaults, which now fit every layout.
    if version == 1 and layout and valid.get("keys", DEFAULT_KEYS) != DEFAULT_KEYS:
        valid["keys"] = keys_by_position(valid["keys"], layout)
    return Settings(**valid), [f"{path.name}: {fault}" for fault in faults]


def write_settings(path: Path, settings: Settings) -> None:
    """A file with faults is kept beside the new one, so that no hand edit is lost."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(".new")
    temporary.write_text(tomli_w.dumps({"format": FORMAT} | settings.model_dump()), "utf-8")
    if read_settings(path)[1]:
        path.replace(path.with_suffix(".old"))
    temporary.replace(path)


def device_of(table: str) -> InputDevice:
    """Returns the device that one of `DEFAULT_BINDINGS` is for."""
    return "pad" if table == "pad" else "keys"


def _read_bindings(field: str, written: dict[str, Any], faults: list[str]) -> dict[str, str]:
    table = DEFAULT_BINDINGS[field]
    for action, value in written.items():
        action, name = action.strip().lower(), str(value).strip().lower()
        if action not in table:
            faults.append(f"{field}.{action}: no such action")
        elif not can_bind(Control(device_of(field), name)):
            faults.append(f'{field}.{action}: "{name}" cannot be bound')
        else:
            table = rebind(table, action, name)
    return table
