"""A pack's `pack.toml`."""

import re
from typing import Annotated

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, Field

from data.png_files import png_size, read_png
from data.schema.fields import Asset, Model, Name, Text
from data.schema.pack_settings import Setting

FORMAT = 1
BASE = "base"
LARGEST_PICTURE = 2048


def _check_pack_id(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", text):
        raise ValueError('must be a letter, then up to 39 of a-z, 0-9, "_" and "-", in lower case')
    return text


def _check_version(text: str) -> str:
    try:
        Version(text)
    except InvalidVersion:
        raise ValueError('must be a version such as "1.0.0"') from None
    return text.strip()


def _check_format(number: int) -> int:
    if number != FORMAT:
        advice = "Update the game" if number > FORMAT else f"Write format = {FORMAT}"
        raise ValueError(f"this game reads packs of format {FORMAT}, not {number}. {advice}")
    return number


def split_requirement(text: str) -> tuple[str, SpecifierSet]:
    """The pack and the versions that a line such as `frostbite>=1.2,<2` asks for."""
    name, *_ = re.split(r"[\s<>=!~]", text.strip())
    try:
        return _check_pack_id(name.lower()), SpecifierSet(
            text.strip()[len(name) :], prereleases=True
        )
    except (InvalidSpecifier, ValueError):
        raise ValueError('must be a pack and its versions, such as "base>=0.1,<2"') from None


def _check_requirement(text: str) -> str:
    split_requirement(text)
    return text


def _check_homepage(text: str) -> str:
    text = text.strip()
    if text and not (re.fullmatch(r"https?://\S+", text, re.IGNORECASE) and text.isprintable()):
        raise ValueError('must be a web address, such as "https://example.org/frostbite"')
    return text


def _check_picture(data: bytes) -> bytes:
    if max(png_size(data)) > LARGEST_PICTURE:
        raise ValueError(f"is larger than the limit of {LARGEST_PICTURE} pixels a side")
    read_png(data)
    return data


def _check_setting_id(text: str) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", text) or text != text.lower():
        raise ValueError('an id is up to 40 letters, digits, "_" and "-", in lower case')
    return text


PackId = Annotated[str, AfterValidator(_check_pack_id)]
PackVersion = Annotated[str, Field(max_length=40), AfterValidator(_check_version)]
Requirement = Annotated[str, Field(max_length=100), AfterValidator(_check_requirement)]
Requirements = Annotated[tuple[Requirement, ...], Field(max_length=32)]
SettingId = Annotated[str, AfterValidator(_check_setting_id)]


class Manifest(Model):
    """What a pack says about itself, in `pack.toml`."""

    id: PackId
    """Goes before its entries' ids, as in `frostbite:icicle`."""
    name: Name
    """What players see it called."""
    version: PackVersion
    """Its own version, such as `1.0.0`."""
    format: Annotated[int, AfterValidator(_check_format)]
    """The version of the pack format: 1."""
    description: Text = ""
    """What it adds."""
    authors: Annotated[tuple[Name, ...], Field(max_length=32)] = ()
    """Who made it."""
    requires: Requirements = ()
    """Packs to load before it, each with an optional range, as in `frostbite>=1.2,<2`."""
    optional: Requirements = ()
    """As `requires`, but one may be absent. The entries and patches that name it are then left
    out."""
    conflicts: Requirements = ()
    """Packs that cannot be loaded with it, each with an optional range."""
    licence: Annotated[str, Field(max_length=100)] = ""
    """The terms on which others may use it, such as `CC-BY-4.0`."""
    homepage: Annotated[str, Field(max_length=200), AfterValidator(_check_homepage)] = ""
    """Its web address. The game shows it, and never opens it."""
    picture: Annotated[Asset, AfterValidator(_check_picture)] | None = None
    """A PNG for the Packs screen, at most 2,048 pixels a side."""
    settings: Annotated[dict[SettingId, Setting], Field(max_length=32)] = {}
    """Up to 32 things that a player may change. The pack writes `{ setting = "ID" }` in place of
    a value."""
