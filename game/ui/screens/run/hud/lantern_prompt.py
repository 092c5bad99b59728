"""The key that lifts the lantern or sets it down, shown beside it whenever it would."""

from collections.abc import Callable
from functools import partial

from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.view import View

BELOW, LOWEST = 40, 630


def draw_lantern_prompt(ui: Ui, view: View, command: Callable[[str], object]) -> None:
    light = view.light
    if not (light and (light.carrier is view.hero or view.may_lift_lantern())):
        return
    label = tr("Set down") if light.carrier else tr("Lift")
    x, y = field_to_page(light.x, light.y)
    width = ui.measure(label, theme.HUD).width + 40
    x = min(max(x, width / 2), PAGE.w - width / 2)
    box = Box.around(x, min(y + BELOW, LOWEST), width, 26)
    ui.focus.add(FocusTarget("interact", box, partial(command, "interact"), mouse_only=True))
    with ui.see_through(box, 4):
        area = box.column(ui.keycap(box.x, box.cy, "interact", 20, anchor=0) + 6)
        ui.text(label, area, theme.HUD.coloured(theme.CREAM))
