"""Draws a resident's portrait, and a line that they say."""

from game.profile.talk import SpokenLine
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui

ROOMY_HEIGHT = 96
"""A panel this high has larger text."""


def colour_of(app: AppContext, resident: str) -> theme.Colour:
    return app.art.colour(app.content.resident[resident].colour)


def draw_portrait(ui: Ui, app: AppContext, box: Box, resident: str, is_free: bool = True) -> None:
    """One who is not free is a shadow."""
    colour = colour_of(app, resident) if is_free else theme.STEEL
    ui.panel(box, colour, theme.mix(colour, theme.INK, 0.72 if is_free else 0.3))
    ui.shape("glow", box, colour, 0.5, light=True)
    icon = icon_of(app.content.resident[resident])
    ui.picture(icon, box, theme.WHITE if is_free else theme.INK, silhouette=not is_free)
    ui.panel(box, colour, None)


def draw_speech(ui: Ui, app: AppContext, box: Box, line: SpokenLine) -> None:
    """A panel with the speaker's portrait and name, and the line."""
    roomy, colour = box.h >= ROOMY_HEIGHT, colour_of(app, line.resident)
    side = box.h if roomy else 54
    ui.panel(box, theme.SLATE, theme.INK, 0.94)
    draw_portrait(ui, app, Box(box.x, box.cy - side / 2, side, side), line.resident)
    area = box.column(side + 2).inset(14, 8) if roomy else box.column(side).inset(8, 2)
    size, top = (22, 30) if roomy else (15, 17)
    name = app.content.resident[line.resident].name
    ui.text(name, area.row(0, top), theme.HEADING.sized(size).coloured(colour))
    style = theme.BODY.sized(19 if roomy else 15).coloured(theme.CREAM)
    ui.text(line.text, area.row(top, area.h - top), style, wrap=True)
