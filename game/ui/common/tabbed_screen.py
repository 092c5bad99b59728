"""The base classes of a screen with tabs, and of a tab."""

from collections.abc import Mapping
from typing import ClassVar

from data.content import Content
from game.ui.common.rewards.currency import draw_wallet
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.kit.box import Box
from game.ui.kit.tabs import adjacent_option, tabs
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen

FOOTER = Box(226, 656, 758, 42)
"""The area between the Back button and the wallet."""
SECONDS_PER_DAY = 86400
_TAB_STEPS = {
    Control("pad", "leftshoulder"): -1,
    Control("pad", "rightshoulder"): 1,
    Control("keys", "tab"): 1,
}


class Tab:
    label: str
    """In English."""
    icon: str

    def __init__(self, app: AppContext) -> None:
        self.app, self.profile = app, app.profile

    @property
    def content(self) -> Content:
        return self.app.content

    def reload(self) -> None:
        """Loads what the tab shows. Called when it opens, and whenever that may have changed."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Called each frame."""

    def draw(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError


class TabbedScreen(Screen):
    dim_alpha = 0.86
    tab_classes: ClassVar[Mapping[str, type[Tab]]]

    def __init__(self, app: AppContext, tab: str | None = None) -> None:
        super().__init__(app)
        self._day = app.profile.now // SECONDS_PER_DAY
        self.open(tab or next(iter(self.tab_classes)))

    def open(self, name: str) -> None:
        self.name, self.tab = name, self.tab_classes[name](self.app)
        self.tab.reload()

    def update(self, seconds: float) -> None:
        """Reloads the tab at midnight UTC, when events, seasons and boards change."""
        if self._day != (day := self.app.profile.now // SECONDS_PER_DAY):
            self._day = day
            self.app.profile.refresh()
            self.tab.reload()
        self.tab.update(seconds)

    def resume(self) -> None:
        self.tab.reload()

    def capture(self, control: Control) -> bool:
        if step := _TAB_STEPS.get(control):
            self.switch_to(adjacent_option(list(self.tab_classes), self.name, step))
        return bool(step)

    def switch_to(self, name: str) -> None:
        """Opens a tab for a shortcut, and moves the focus to the row of tabs."""
        self.open(name)
        self.focus.name = "tab"
        self.app.audio.play_cue("focus")

    def draw(self, ui: Ui) -> None:
        self.draw_tabs(ui)
        self.tab.draw(ui, Box(40, 90, 1200, 552))
        self.draw_back_button(ui)
        draw_wallet(ui, self.app, Box(1000, 656, 240, 42))

    def draw_tabs(self, ui: Ui) -> None:
        labels = {name: tr(tab.label) for name, tab in self.tab_classes.items()}
        icons = {name: tab.icon for name, tab in self.tab_classes.items()}
        tabs(ui, Box(40, 22, 1200, 52), "tab", labels, self.name, self.open, icons)
