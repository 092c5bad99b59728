"""Sweeping a map, and what it brought."""

from functools import partial

from game.ui.context import AppContext
from game.ui.i18n.formatting import format_countdown
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes import SweepResultRoute
from game.ui.screens.armoury.equipped import draw_stamina

_WHY = {
    None: phrase("Take this map's loot at once."),
    "uncleared": phrase("Clear this map to sweep it."),
    "full": phrase("The armoury is full."),
    "tired": phrase("Not enough stamina."),
}


def draw_sweep(ui: Ui, app: AppContext, box: Box, name: str) -> None:
    maps, room = app.profile.maps, ui.section(box, tr("Stamina"))
    ui.picture(icons.SWEEP, Box(box.right - 54, box.y + 6, 36, 36))
    draw_stamina(ui, app, room.row(4, 36))
    due, why = maps.stamina().next_at, maps.sweep_blocker(name)
    wait = tr("+1 in {time}", time=format_countdown(due - app.profile.now)) if due else tr("Full")
    ui.text(wait, room.column(42).row(38, 22), theme.SMALL, "centre")
    style = theme.SMALL.sized(17).coloured(theme.ORANGE if why else theme.SILVER)
    ui.text(tr(_WHY[why]), room.row(70, 26), style, "centre")
    price = tr("{count} stamina", count=app.content.progress.sweeps.price)
    sweep = None if why else partial(_sweep, app, name)
    ui.button(room.row(104, 44), tr("Sweep"), sweep, "reroll", price)


def _sweep(app: AppContext, name: str) -> None:
    if haul := app.profile.maps.sweep(name):
        app.router.push(SweepResultRoute(name, haul))
