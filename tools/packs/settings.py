"""`pack set`, and the check that a pack loads at the ends of its settings' ranges."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli

from data.loading import ContentError, load
from data.loading.diagnostics import content_error
from data.loading.installed import InstalledPack
from data.loading.packs import read_pack
from data.loading.stored_settings import store_settings
from data.schema.pack_settings import ChoiceSetting, format_setting
from data.suggestions import suggest


def change_settings(pack: InstalledPack, changes: Sequence[str], reset: bool) -> None:
    """Stores each `NAME=VALUE`, or none if any is wrong. `reset` first forgets all choices."""
    settings = {row.id: row.setting for row in pack.settings}
    values: dict[str, Any] = dict.fromkeys(settings) if reset else {}
    for change in changes:
        name, equals, text = (part.strip() for part in change.partition("="))
        if (setting := settings.get(name.lower())) is None:
            hint = suggest(name, settings) if settings else "It has none"
            raise content_error(pack.id, f'has no setting "{name[:60]}". {hint}')
        if not equals:
            raise content_error(pack.id, f"write {name}=VALUE, with no spaces")
        value = setting.accept(text if isinstance(setting, ChoiceSetting) else _parse(text))
        if value is None:
            raise content_error(pack.id, f'{name} must be {setting.allowed}, not "{text[:60]}"')
        values[name.lower()] = value
    if values:
        store_settings(pack.id, values)


def _parse(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return tomli.loads(f"value = {text.lower()}")["value"]
    return text


def check_extremes(paths: Sequence[Path]) -> None:
    """Raises `ContentError` if a player could choose a value with which the packs do not load.

    The settings move together: all at their least, then at their most, then through the choices.
    """
    packs = {pack.id: pack.manifest.settings for pack in map(read_pack, paths)}
    every = [setting for settings in packs.values() for setting in settings.values()]
    for turn in range(max((len(setting.extremes) for setting in every), default=0)):
        values = {
            pack: {name: one.extremes[turn % len(one.extremes)] for name, one in settings.items()}
            for pack, settings in packs.items()
        }
        try:
            load(paths, values)
        except ContentError as error:
            chosen = [pair for own in values.values() for pair in own.items()]
            note = ", ".join(f"{name} = {format_setting(value)}" for name, value in chosen)
            faults = (replace(one, message=f"{one.message} (with {note})") for one in error.faults)
            raise ContentError(*faults) from None
