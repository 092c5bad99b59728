"""The panel for a sweep, which spends stamina for a cleared map's loot."""

from functools import partial

from game.ui.common.loot_list import show_legendaries
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_countdown
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes import SweepResultRoute
from game.ui.screens.armoury.equipped import draw_stamina

_STATUS_TEXT = {
    None: phrase("Take this map's loot at once."),
    "uncleared": phrase("Clear this map to sweep it."),
    "full": phrase("The armoury is full."),
    "tired": phrase("Not enough stamina."),
}


def draw_sweep_panel(ui: Ui, app: AppContext, box: Box, name: str) -> None:
    maps, area = app.profile.maps, ui.section(box, tr("Stamina"))
    ui.picture(icons.SWEEP, Box(box.right - 54, box.y + 6, 36, 36))
    draw_stamina(ui, app, area.row(4, 36))
    due, blocker = maps.stamina().next_at, maps.sweep_blocker(name)
    wait = tr("+1 in {time}", time=format_countdown(due - app.profile.now)) if due else tr("Full")
    ui.text(wait, area.column(42).row(38, 22), theme.SMALL, "centre")
    style = theme.SMALL.sized(17).coloured(theme.ORANGE if blocker else theme.SILVER)
    ui.text(tr(_STATUS_TEXT[blocker]), area.row(70, 26), style, "centre")
    price = tr("{count} stamina", count=app.content.progress.sweeps.price)
    sweep = None if blocker else partial(_sweep, app, name)
    ui.button(area.row(104, 44), tr("Sweep"), sweep, "reroll", price)


def _sweep(app: AppContext, name: str) -> None:
    if result := app.profile.maps.sweep(name):
        app.router.push(SweepResultRoute(name, result))
        show_legendaries(app, result.pieces)
