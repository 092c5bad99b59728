"""Finds the mode in which the lab tries towers."""

from game import ConfigError, Content


def find_siege_mode(content: Content) -> str | None:
    return next((name for name, mode in content.mode.items() if mode.siege), None)


def siege_mode(content: Content) -> str:
    """Raises `ConfigError` if the packs have no towers to try."""
    if not ((name := find_siege_mode(content)) and content.tower):
        raise ConfigError("these packs have no Siege, or no tower")
    return name
