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

IN_TOP_BAR, ON_PAUSE = Box(430, 20, 36, 36), Box(1196, 24, 56, 56)


def draw_heat_badge(ui: Ui, content: Content, run: Run, paused: bool = False) -> None:
    if not (heat := heat_of(run.content, run.config.pacts)):
        return
    box, style = (ON_PAUSE, theme.HUD_LARGE) if paused else (IN_TOP_BAR, theme.HUD)
    ui.picture(icons.HEAT, box, frame=int(ui.time * 5) % 2)
    plate = Box.around(box.cx, box.bottom - 6, style.size * 1.7, style.size)
    ui.rect(plate, theme.INK, 0.85)
    ui.text(str(heat), plate.inset(-8, -1), style.coloured(heat_colour(heat)), "centre")
    tip = partial(pacts_tooltip, content, run.config.pacts, heat)
    ui.focusable(FocusTarget("heat", box, tip=tip, mouse_only=not paused))
