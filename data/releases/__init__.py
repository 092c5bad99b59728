"""The base pack of each release, kept so that its replays, codes and saved runs still play."""

from pathlib import Path

RULES_VERSION = 2
"""Raised once in each release whose code or base pack makes the same inputs play differently."""


def archive_of(rules: int) -> Path:
    return Path(__file__).with_name(f"rules_{rules}.zip")
