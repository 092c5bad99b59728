"""The gauges over the hero's portrait: their counters, and the magazine of their basic attack."""

from collections.abc import Callable
from functools import partial

from components.skills import SkillSlot
from data.content import Content
from game.ui.context import AppContext
from game.ui.i18n.content_text import tooltip_for
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.draw_list import reused
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.view import View
from systems.hero import magazines

FIRST_GAUGE, GAUGE_STEP = Box(8, 583, 220, 22), 27
MOST_GAUGES = 8
MOST_NOTCHES = 12
"""A gauge that holds no more than this is divided, so that it can be counted at a glance."""


def draw_gauges(ui: Ui, app: AppContext, view: View, first: Box = FIRST_GAUGE) -> None:
    gauges: list[Callable[[Box], None]] = [
        partial(_draw_magazine, ui, app.content, view, slot)
        for slot in view.skills.slots
        if slot.spell.role == "attack" and magazines.size(slot)
    ]
    gauges += [
        partial(_draw_counter, ui, app, name, value)
        for name, value in view.counters.values.items()
        if not app.content.counter[name].hidden
    ]
    for index, draw in enumerate(gauges[:MOST_GAUGES]):
        box = first.shifted(0, -index * GAUGE_STEP)
        with ui.see_through(box):
            draw(box)


def reloaded_share(slot: SkillSlot, tick: int) -> float:
    return (tick - slot.cast_at) / max(1, slot.ready_at - slot.cast_at)


def _draw_counter(ui: Ui, app: AppContext, name: str, value: float, box: Box) -> None:
    counter, key = app.content.counter[name], f"counter.{name}"
    colour = app.art.colour(counter.colour)
    _draw_gauge(ui, box, counter.name, value, counter.most, colour)
    if value >= counter.most:
        ui.panel(box, theme.mix(colour, theme.WHITE, 0.6), None)
    ui.focus.add(FocusTarget(key, box, tip=partial(tooltip_for, app.content, key), mouse_only=True))


def _draw_magazine(ui: Ui, content: Content, view: View, slot: SkillSlot, box: Box) -> None:
    if left := magazines.rounds_left(slot, view.clock.tick):
        name = content.skill[slot.spell.id].name
        _draw_gauge(ui, box, name, left, magazines.size(slot), theme.BRONZE)
    else:
        ui.bar(box, reloaded_share(slot, view.clock.tick), theme.STEEL)
        ui.text(tr("RELOADING"), box.inset(7, 0), theme.HUD.coloured(theme.ORANGE))


def _draw_gauge(
    ui: Ui, box: Box, name: str, value: float, most: float, colour: theme.Colour
) -> None:
    ui.bar(box, value / most, colour)
    if most <= MOST_NOTCHES and most % 1 == 0:
        _draw_notches(ui, box, int(most))
    amount = f"{value / most:.0%}" if most <= 1 and 0 < value < most else format_amount(int(value))
    line = box.inset(7, 0)
    width = ui.text(amount, line, theme.HUD, "right")
    ui.text(name.upper(), line.column(0, line.w - round(width) - 6), theme.HUD)


@reused
def _draw_notches(ui: Ui, box: Box, parts: int) -> None:
    inner = box.inset(3)
    for notch in range(1, parts):
        ui.rect(inner.column(round(inner.w * notch / parts) - 1, 2), theme.INK, 0.5)
