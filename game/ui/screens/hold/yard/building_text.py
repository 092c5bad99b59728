"""Draws what the yard says of a building: its name plate, and its next step."""

import math

from game.profile.hold import BuildingStatus
from game.ui.common.rewards.currency import draw_amounts
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.widgets import Ui

_PLATE_STYLE = theme.HEADING.sized(17)
PIP_GAP = 13


def draw_plate(
    ui: Ui, x: float, y: float, name: str, focused: bool, dim: bool = False, pips: int = 0
) -> Box:
    """A small name plate, with room for pips at its right."""
    width = min(round(ui.measure(name, _PLATE_STYLE).width), 150) + 22
    box = Box.around(x, y, width + pips * PIP_GAP, 26)
    ui.panel(box, theme.GOLD if focused else theme.SLATE, theme.INK, 1 if focused else 0.8)
    colour = theme.GOLD if focused else theme.MIST if dim else theme.CREAM
    ui.text(name, box.column(0, width), _PLATE_STYLE.coloured(colour), "centre")
    return box


def draw_building_plate(
    ui: Ui, app: AppContext, x: float, y: float, status: BuildingStatus, focused: bool
) -> None:
    """An arrow bobs beside it while the next step can be bought."""
    building = app.content.building[status.id]
    steps = len(building.steps)
    box = draw_plate(ui, x, y, building.name, focused, bool(status.missing_resident), steps)
    draw_pips(ui, box.right - steps * PIP_GAP, y, status.restored, steps)
    if status.can_restore:
        # The resident stands on the side nearer the middle.
        arrow = Box.around(
            box.x - 18 if x < PAGE.cx else box.right + 18, y - 2 + 3 * math.sin(ui.time * 5), 36, 36
        )
        ui.shape("glow", arrow.inset(-22), theme.GOLD, 0.7, light=True)
        ui.picture(icons.UPGRADE, arrow)


def draw_pips(ui: Ui, left: float, y: float, restored: int, steps: int) -> None:
    for step in range(steps):
        ui.gem(left + step * PIP_GAP, y, 9, theme.GOLD if step < restored else theme.STEEL)


def draw_next_step(ui: Ui, app: AppContext, area: Box, status: BuildingStatus) -> None:
    """The building's name, and what its next step opens and costs."""
    building, step = app.content.building[status.id], status.next_step
    ui.text(building.name, area.row(0, 30).column(0, area.w - 130), theme.HEADING)
    if step and not status.missing_resident:
        draw_amounts(ui, app, area.right, area.y + 15, step.gold, None)
    text = step.description if step and not status.missing_resident else building.description
    ui.text(text, area.row(30, 40), theme.SMALL.coloured(theme.SILVER), wrap=True)


def prizes_of(app: AppContext, building: str, step: int) -> list[str]:
    """The keys of what a step opens. A quest stands as what it gives."""

    def shown(key: str) -> str:
        gives = app.content.entry(key).reward.unlocks if key.startswith("achievement.") else ()
        return gives[0] if gives else key

    return [shown(key) for key in app.profile.hold.opened_by(building, step)]


def obstacle_text(app: AppContext, status: BuildingStatus) -> str:
    """Why the next step cannot be bought, or nothing if it can."""
    if status.missing_resident:
        return tr("It waits for {name}", name=app.content.resident[status.missing_resident].name)
    if not status.next_step:
        return tr("Fully restored")
    short = status.next_step.gold - app.profile.gold
    return tr("Bank {gold} more gold", gold=format_amount(short)) if short > 0 else ""
