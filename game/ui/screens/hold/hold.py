"""The screen that holds the tabs."""

from collections.abc import Mapping
from typing import ClassVar

from game.ui.app import App
from game.ui.common.rewards.currency import wallet
from game.ui.common.tabbed_screen import Tab
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.kit.box import Box
from game.ui.kit.tabs import adjacent_option, tabs
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.hold.tabs.achievements import AchievementsTab
from game.ui.screens.hold.tabs.boards import LocalBoardsTab
from game.ui.screens.hold.tabs.codex import CodexTab
from game.ui.screens.hold.tabs.history import HistoryTab
from game.ui.screens.hold.tabs.quests import QuestsTab
from game.ui.screens.hold.tabs.season import SeasonTab
from game.ui.screens.hold.tabs.wardrobe import WardrobeTab

TABS: dict[str, type[Tab]] = {
    "quests": QuestsTab,
    "season": SeasonTab,
    "achievements": AchievementsTab,
    "codex": CodexTab,
    "wardrobe": WardrobeTab,
    "boards": LocalBoardsTab,
    "history": HistoryTab,
}
_TURNS = {
    Control("pad", "leftshoulder"): -1,
    Control("pad", "rightshoulder"): 1,
    Control("keys", "tab"): 1,
}
DAY = 86400


class HoldScreen(Screen):
    dims = 0.86
    kinds: ClassVar[Mapping[str, type[Tab]]] = TABS

    def __init__(self, app: App, tab: str | None = None) -> None:
        super().__init__(app)
        self._day = app.profile.now // DAY
        self.open(tab or next(iter(self.kinds)))

    def open(self, name: str) -> None:
        self.name, self.tab = name, self.kinds[name](self.app)
        self.tab.read()

    def update(self, seconds: float) -> None:
        """Every event, season and board turns over at a UTC midnight."""
        if self._day != (day := self.app.profile.now // DAY):
            self._day = day
            self.app.profile.refresh()
            self.tab.read()
        self.tab.update(seconds)

    def resume(self) -> None:
        self.tab.read()

    def capture(self, control: Control) -> bool:
        if step := _TURNS.get(control):
            self.open(adjacent_option(list(self.kinds), self.name, step))
            self.focus.name = "tab"
            self.app.audio.play_cue("focus")
        return bool(step)

    def draw(self, ui: Ui) -> None:
        labels = {name: tr(tab.label) for name, tab in self.kinds.items()}
        icons = {name: tab.icon for name, tab in self.kinds.items()}
        tabs(ui, Box(40, 22, 1200, 52), "tab", labels, self.name, self.open, icons)
        self.tab.draw(ui, Box(40, 90, 1200, 552))
        self.back_button(ui)
        wallet(ui, self.app, Box(1000, 656, 240, 42))
