"""The screen of the Hold's lists."""

from game.ui.common.tabbed_screen import TabbedScreen
from game.ui.context import AppContext
from game.ui.input.bindings import Control
from game.ui.screens.hold.tabs import NUMBER_KEYS, TABS
from game.ui.screens.hold.tabs.season import SeasonTab


class HoldScreen(TabbedScreen):
    tab_classes = TABS

    def __init__(self, app: AppContext, tab: str | None = None, event: str | None = None) -> None:
        super().__init__(app, tab)
        if event and isinstance(self.tab, SeasonTab):
            self.tab.show("event", event)

    def capture(self, control: Control) -> bool:
        if name := NUMBER_KEYS.get(control):
            self.switch_to(name)
        return bool(name) or super().capture(control)
