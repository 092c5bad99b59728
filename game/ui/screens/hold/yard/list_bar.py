"""The row of buttons over the yard, one for each of the Hold's lists."""

from functools import partial

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.menus import HoldRoute
from game.ui.screens.hold.tabs import NUMBER_KEYS, TABS

BAR = Box(16, 10, 1248, 42)
_NAMES = list(TABS)
SHORTCUTS = {
    Control("keys", "tab"): _NAMES[0],
    Control("pad", "rightshoulder"): _NAMES[0],
    Control("pad", "leftshoulder"): _NAMES[-1],
    **NUMBER_KEYS,
}
"""The list that each control opens."""


def draw_list_bar(ui: Ui, app: AppContext) -> None:
    boxes = BAR.spread(len(TABS), (BAR.w + 8) // len(TABS) - 8, 8)
    for number, (box, (name, tab)) in enumerate(zip(boxes, TABS.items(), strict=True), 1):
        target = FocusTarget(f"tab {name}", box, partial(app.router.push, HoldRoute(name)))
        focused = ui.focus.add(target)
        ui.panel(box, theme.GOLD if focused else theme.SLATE, theme.INK, 1 if focused else 0.86)
        ui.picture(tab.icon, box.column(6, 36))
        style = theme.HEADING.sized(18).coloured(theme.GOLD if focused else theme.SILVER)
        ui.text(tr(tab.label), box.column(42, box.w - 48), style, "centre")
        if app.input_state.device == "keys":
            key = Box.around(box.right - 16, box.bottom + 2, 18, 20)
            ui.labelled_keycap(key, str(number), theme.LABEL.sized(14).coloured(theme.INK))
