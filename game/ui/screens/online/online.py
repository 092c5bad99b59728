"""The screen for a joined server, with its tabs."""

from game.ui.common.tabbed_screen import TabbedScreen
from game.ui.i18n.language import tr
from game.ui.kit.box import Box
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Ui
from game.ui.screens.online.tabs import SECTIONS, TABS

_SECTION_ROW = Box(40, 10, 1200, 42)
_TAB_WIDTH = 170


class OnlineScreen(TabbedScreen):
    tab_classes = TABS

    def update(self, seconds: float) -> None:
        if not self.app.online.account:
            self.app.router.pop()
            return
        self.app.suspend_packs()  # A server knows only the base pack.
        super().update(seconds)

    def draw_tabs(self, ui: Ui) -> None:
        """Draws a row of sections, and the open section's tabs under it."""
        firsts = {label: next(iter(names)) for label, names in SECTIONS.items() if names}
        shown = next(label for label, names in SECTIONS.items() if self.name in names)
        labels = {label: tr(label) for label in firsts}
        icons = {label: TABS[first].icon for label, first in firsts.items()}
        tabs(ui, _SECTION_ROW, "section", labels, shown, lambda to: self.open(firsts[to]), icons)
        names = {name: tr(tab.label) for name, tab in SECTIONS[shown].items()}
        width, step = _TAB_WIDTH * len(names), _SECTION_ROW.w / len(firsts)
        left = step * (list(firsts).index(shown) + 0.5) - width / 2
        row = _SECTION_ROW.row(47, 28).column(min(max(0, left), _SECTION_ROW.w - width), width)
        tabs(ui, row, "tab", names, self.name, self.open, order=list(TABS))
