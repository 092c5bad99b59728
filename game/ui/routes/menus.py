"""Routes to the title, the Hold and the settings."""

from dataclasses import dataclass

from data.loading.installed import InstalledPack
from game.ui.routes import Route


@dataclass(frozen=True)
class TitleRoute(Route):
    """The first screen."""


@dataclass(frozen=True)
class HoldRoute(Route):
    """The Hold: one of its lists, or with no `tab` its yard."""

    tab: str | None = None
    event: str | None = None
    """The key of the event to show on the season tab."""
    building: str | None = None
    """The id of the building to start at."""


@dataclass(frozen=True)
class SettingsRoute(Route):
    """The settings."""


@dataclass(frozen=True)
class ControlsRoute(Route):
    """Rebinding keys and buttons."""


@dataclass(frozen=True)
class PacksRoute(Route):
    """The installed packs."""


@dataclass(frozen=True)
class PackSettingsRoute(Route):
    """The settings of one installed pack."""

    pack: InstalledPack
