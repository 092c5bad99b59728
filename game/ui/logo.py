"""The game's name in its light. It needs no content, so it is drawn while that loads."""

import math

from game.ui.kit import theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.draw_list import DrawList

NAME_BOX = Box.around(640, 184, 1000, 110)


def draw_logo(ui: DrawList, time: float) -> None:
    flicker = 0.6 + 0.06 * math.sin(time * 7) + 0.05 * math.sin(time * 11.3)
    ui.rays(Box.around(640, 90, 900, 900), theme.ORANGE, 0.45, time * 0.08, fade_out=True)
    ui.shape("glow", Box.around(640, 110, 760, 460), theme.ORANGE, flicker, light=True)
    style = theme.TITLE.sized(88)
    ui.text("LANTERNHOLD", NAME_BOX.shifted(0, 4), style.coloured(theme.EMBER), "centre")
    ui.text("LANTERNHOLD", NAME_BOX, style._replace(outline=False), "centre")


def draw_sparks(ui: DrawList, time: float) -> None:
    for index in range(30):
        life = (time * 0.07 + index * 0.755) % 1
        x = (index * 0.618 % 1) * 700 + life * 160 + math.sin(time + index) * 14
        spark = Box(x, PAGE.h * (1 - life), 3, 3)
        ui.rect(spark, theme.GOLD if index % 2 else theme.ORANGE, math.sin(life * math.pi))
