"""The interface through which a screen opens and closes screens."""

from typing import Protocol

from game.ui.routes import Route


class Router(Protocol):
    def push(self, route: Route) -> None:
        """Opens a screen over the current one."""

    def pop(self) -> None:
        """Closes the top screen."""

    def close_overlays(self) -> None:
        """Closes every screen but the bottom one."""

    def replace(self, route: Route) -> None:
        """Closes every screen, and fades to this one."""

    def suspend_for(self, route: Route) -> None:
        """Fades to this screen, and keeps the current ones for `restore`."""

    def restore(self) -> bool:
        """Goes back to the suspended screens. Returns whether there were any."""

    def fade_in(self) -> None:
        """Fades the current screen in from black, as when the field becomes another."""
