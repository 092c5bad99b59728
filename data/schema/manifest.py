"""A pack's `pack.toml`."""

import re
from typing import Annotated

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, Field

from data.schema.fields import Model, Name, Text

FORMAT = 1
BASE = "base"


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


Requirement = Annotated[str, Field(max_length=100), AfterValidator(_check_requirement)]


class Manifest(Model):
    """What a pack says about itself, in `pack.toml`."""

    id: Annotated[str, AfterValidator(_check_pack_id)]
    """Goes before its entries' ids, as in `frostbite:icicle`."""
    name: Name
    """What players see it called."""
    version: Annotated[str, Field(max_length=40), AfterValidator(_check_version)]
    """Its own version, such as `1.0.0`."""
    format: Annotated[int, AfterValidator(_check_format)]
    """The version of the pack format: 1."""
    description: Text = ""
    """What it adds."""
    authors: Annotated[tuple[Name, ...], Field(max_length=32)] = ()
    """Who made it."""
    requires: Annotated[tuple[Requirement, ...], Field(max_length=32)] = ()
    """Packs to load before it, each with an optional range, as in `frostbite>=1.2,<2`."""
