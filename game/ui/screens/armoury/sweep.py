"""The button for a sweep, which spends stamina for a cleared map's loot."""

from functools import partial

from game.ui.common.loot_list import show_legendaries
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_countdown
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Tooltip
from game.ui.kit.widgets import Ui
from game.ui.routes.armoury import SweepResultRoute

_STATUS_TEXT = {
    None: phrase("Take this map's loot at once."),
    "uncleared": phrase("Clear this map to sweep it."),
    "full": phrase("The armoury is full."),
    "tired": phrase("Not enough stamina."),
}


def draw_sweep_button(ui: Ui, app: AppContext, box: Box, name: str) -> None:
    stamina, blocker = app.profile.maps.stamina(), app.profile.maps.sweep_blocker(name)
    sweep = None if blocker else partial(_sweep, app, name)
    points = f"{stamina.points}/{stamina.maximum}"
    ui.button(box, tr("Sweep"), sweep, "reroll", points, tip=partial(_tooltip, app, name))
    ui.picture(icons.STAMINA, box.column(-96, 36))


def _tooltip(app: AppContext, name: str) -> Tooltip:
    due, blocker = app.profile.maps.stamina().next_at, app.profile.maps.sweep_blocker(name)
    wait = tr("+1 in {time}", time=format_countdown(due - app.profile.now)) if due else tr("Full")
    price = tr("{count} stamina", count=app.content.progress.sweeps.price)
    status = tr(_STATUS_TEXT[blocker]), theme.ORANGE if blocker else None
    return Tooltip(price, (status, (f"\n{tr('Stamina')}: {wait}", theme.MIST)))


def _sweep(app: AppContext, name: str) -> None:
    if result := app.profile.maps.sweep(name):
        app.router.push(SweepResultRoute(name, result))
        show_legendaries(app, result.pieces)
