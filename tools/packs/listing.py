"""How the `pack` commands print an installed pack, or a server's."""

import json
from dataclasses import fields

from data.loading.installed import InstalledPack, InstalledSetting
from data.schema.pack_settings import format_setting
from game.online.api.packs import PublishedPack
from tools.terminal import printable


def pack_as_row(pack: InstalledPack) -> str:
    """Its state, and why it is skipped."""
    row = printable(f"{pack.id:<20} {pack.version:<10} {pack.state:<9} {pack.name}")
    return "\n    ".join([row, *pack.reason.splitlines()])


def pack_as_text(pack: InstalledPack) -> str:
    """Its row, then its credits and settings."""
    facts = {
        "by": ", ".join(pack.authors),
        "licence": pack.licence,
        "home page": pack.homepage,
        "picture": pack.picture_file,
    }
    lines = [f"{label}: {text}" for label, text in facts.items() if text]
    lines += map(_setting_as_text, pack.settings)
    return "\n    ".join([pack_as_row(pack), *map(printable, lines)])


def pack_as_json(pack: InstalledPack) -> str:
    row = {field.name: getattr(pack, field.name) for field in fields(pack)}
    row["picture"] = row.pop("picture_file")
    row["settings"] = {
        one.id: one.setting.model_dump() | {"value": one.value} for one in pack.settings
    }
    return json.dumps(row, default=str)


def published_as_text(pack: PublishedPack) -> str:
    title = f"{pack.name}, by {pack.author.name}" + (" (featured)" if pack.featured else "")
    requires = f"requires {', '.join(pack.requires)}" if pack.requires else ""
    lines = (f"{pack.id:<20} {pack.version:<10} {title}", pack.description, requires)
    return "\n    ".join(map(printable, filter(None, lines)))


def _setting_as_text(row: InstalledSetting) -> str:
    setting = row.setting
    about = f"{setting.name}: {setting.allowed}; default {format_setting(setting.default)}"
    return f"{row.id} = {format_setting(row.value)}  ({about})"
