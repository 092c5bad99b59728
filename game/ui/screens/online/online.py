"""The screen for a joined server, with its tabs."""

from game.ui.common.tabbed_screen import TabbedScreen
from game.ui.screens.online.tabs import TABS


class OnlineScreen(TabbedScreen):
    tab_classes = TABS

    def update(self, seconds: float) -> None:
        if not self.app.online.account:
            self.app.router.pop()
            return
        self.app.suspend_packs()  # A server knows only the base pack.
        super().update(seconds)
