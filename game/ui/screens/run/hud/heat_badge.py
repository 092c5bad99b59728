"""The run's heat, whose tooltip lists its pacts."""

from functools import partial

from data.content import Content
from game.run import Run
from game.ui.common.heat import heat_colour, pacts_tooltip
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from systems.pacts.heat import heat_of

BADGE = Box(1200, 66, 70, 34)


def draw_heat_badge(ui: Ui, content: Content, run: Run, mouse_only: bool = True) -> None:
    if not (heat := heat_of(run.content, run.config.pacts)):
        return
    with ui.see_through(BADGE):
        ui.panel(BADGE, theme.WINE, theme.INK, 0.88)
        ui.picture(icons.HEAT, BADGE.column(6, 22), frame=int(ui.time * 5) % 2)
        ui.text(str(heat), BADGE.column(26), theme.HUD_LARGE.coloured(heat_colour(heat)), "centre")
    tip = partial(pacts_tooltip, content, run.config.pacts, heat)
    ui.focusable(FocusTarget("heat", BADGE, tip=tip, mouse_only=mouse_only))
