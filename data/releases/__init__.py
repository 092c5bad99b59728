"""The base pack of each release, kept so that its replays, codes and saved runs still play."""

from pathlib import Path

VERSION = "0.2.0"
"""The game's, as in `pyproject.toml` and the base's `pack.toml`."""
EARLIER_VERSIONS = ("0.1.0",)
"""A pack that requires one of these versions of the base still loads."""

RULES_VERSION = 2
"""Raised once in each release whose code or base pack makes the same inputs play differently."""


def archive_of(rules: int) -> Path:
    return Path(__file__).with_name(f"rules_{rules}.zip")
