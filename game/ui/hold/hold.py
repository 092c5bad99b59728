"""The screen that holds the tabs."""

from collections.abc import Mapping
from typing import ClassVar

from game.ui.app import App
from game.ui.hold.tabs.achievements import Achievements
from game.ui.hold.tabs.boards import Boards
from game.ui.hold.tabs.codex import Codex
from game.ui.hold.tabs.history import History
from game.ui.hold.tabs.quests import Quests
from game.ui.hold.tabs.season import Season
from game.ui.hold.tabs.tab import Tab
from game.ui.hold.tabs.wardrobe import Wardrobe
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.kit.box import Box
from game.ui.kit.tabs import adjacent_option, tabs
from game.ui.kit.widgets import Ui
from game.ui.rewards.money import wallet
from game.ui.screen import Screen

TABS: dict[str, type[Tab]] = {
    "quests": Quests,
    "season": Season,
    "achievements": Achievements,
    "codex": Codex,
    "wardrobe": Wardrobe,
    "boards": Boards,
    "history": History,
}
_TURNS = {
    Control("pad", "leftshoulder"): -1,
    Control("pad", "rightshoulder"): 1,
    Control("keys", "tab"): 1,
}
DAY = 86400


class Hold(Screen):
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
