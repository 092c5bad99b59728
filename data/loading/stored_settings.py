"""The values that the player has chosen for packs' settings, kept in `packs/settings.json`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from data.home import home
from data.loading.diagnostics import content_error
from data.schema.fields import Model
from data.schema.pack_settings import SettingValue, SettingValues


class _StoredSettings(Model):
    format: Literal[1]
    packs: SettingValues


def read_settings() -> SettingValues:
    """Raises `ContentError` if the file cannot be read."""
    try:
        return _StoredSettings.model_validate_json(_file().read_text("utf-8-sig")).packs
    except FileNotFoundError:
        return {}
    except (OSError, ValueError):
        message = "is damaged or from a newer game, so no setting of a pack is read or saved."
        raise content_error(_file(), f"{message} Mend or delete it") from None


def store_settings(pack_id: str, changes: Mapping[str, SettingValue | None]) -> None:
    """None forgets a choice, so that the setting follows the pack's default."""
    stored = read_settings()
    merged = {**stored.get(pack_id, {}), **changes}
    stored[pack_id] = {name: value for name, value in merged.items() if value is not None}
    kept = _StoredSettings(format=1, packs={pack: one for pack, one in stored.items() if one})
    _file().parent.mkdir(parents=True, exist_ok=True)
    partial_file = _file().with_name(".settings.json")
    partial_file.write_text(kept.model_dump_json(indent=1) + "\n", "utf-8")
    partial_file.replace(_file())


def _file() -> Path:
    return home() / "packs" / "settings.json"
