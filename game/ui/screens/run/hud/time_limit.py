"""The time that is left for a choice in a room, as a bar along the top of the screen."""

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

BAR = Box(0, 0, 1280, 6)
URGENT_SECONDS = 5


def draw_time_limit(ui: Ui, left: float, limit: float, text: str) -> None:
    colour = theme.DANGER if left <= URGENT_SECONDS else theme.GOLD
    ui.rect(BAR, theme.INK)
    ui.rect(BAR.column(0, BAR.w * left / limit), colour)
    ui.tag(BAR.x + 4, BAR.bottom + 13, text, colour, anchor=0)
