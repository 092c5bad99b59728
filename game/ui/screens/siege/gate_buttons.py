"""Lets the player open and shut a map's gates in the build phase."""

from collections.abc import Callable
from functools import partial

from components.choices import Answer
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.widgets import Ui
from game.view import View


def draw_gate_buttons(ui: Ui, view: View, offer: Callable[[Answer], Callback | None]) -> None:
    assert view.siege
    for index, gate in enumerate(view.siege.map.gates):
        if not (view.gates and (turn := offer(Answer("gate", index)))):
            continue
        (x, y), shut = field_to_page(gate.place.x, gate.place.y), index in view.gates.shut
        label = tr("Open the gate") if shut else tr("Shut the gate")
        words = tr("While it is shut, its monsters come by another road.")
        if gate.toll:
            toll = format_amount(gate.toll)
            words += " " + tr("While it is open, each wave pays {scrap} scrap more.", scrap=toll)
        box, tooltip = Box.around(x, y - 8, 56, 100), partial(Tooltip, label, words)
        ui.focusable(FocusTarget(f"gate {index}", box, turn, tip=tooltip))
        beside = Box(box.x - 120, y - 14, 120, 28)
        ui.focus.add(FocusTarget(f"gate {index}", beside, turn, mouse_only=True))
        ui.tag(box.x - 4, y, label, theme.LIME if shut else theme.CREAM, 1)
