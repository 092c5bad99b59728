"""A small plan of a map: its lanes, plots and lantern."""

import math
from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw

from data.schema.presentation.art import SpriteDef
from data.schema.siege.maps import Lane, Point
from game.ui.context import AppContext
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

FIELD_WIDTH, FIELD_HEIGHT = 640, 300
GRAIN = 3
"""Page units to a pixel of the plan."""


def draw_plan(ui: Ui, app: AppContext, box: Box, name: str) -> None:
    ground = app.content.map[name]
    scene = app.content.scene[ground.scene]
    size = int(box.w // GRAIN), int(box.h // GRAIN)
    box = Box.around(box.cx, box.cy, size[0] * GRAIN, size[1] * GRAIN)
    ui.rect(box, theme.mix(_colour(scene.grass[-1]), theme.INK, 0.3))
    dirt = _colour(scene.dirt[-1])
    for width, colour in (
        (5, theme.mix(dirt, theme.INK, 0.7)),
        (3, theme.mix(dirt, theme.TAN, 0.5)),
    ):
        roads = _roads(ground.lanes, size, width)
        ui.picture(
            app.art.register(f"roads {hash(roads.frames)}", roads), box, colour, silhouette=True
        )
    for lane in ground.lanes:
        x, y = _place(box, lane.points[0])
        x, y = min(max(x, box.x + 8), box.right - 8), min(max(y, box.y + 8), box.bottom - 8)
        ui.gem(x, y, 10, theme.DANGER)
    for plot in ground.plots:
        ui.panel(Box.around(*_place(box, plot), 10, 10), theme.SILVER, theme.STEEL)
    x, y = _place(box, ground.lantern)
    flicker = 0.8 + 0.1 * math.sin(ui.time * 5)
    ui.shape("glow", Box.around(x, y, 70, 70), theme.ORANGE, flicker, light=True)
    ui.picture(icons.LANTERN, Box.around(x, y - 4, 36, 36))


def _place(box: Box, point: Point) -> tuple[float, float]:
    x, y = box.cx + point.x / FIELD_WIDTH * box.w, box.cy - point.y / FIELD_HEIGHT * box.h
    return round(x), round(y)


def _colour(tone: str) -> theme.Colour:
    red, green, blue, *_ = ImageColor.getrgb(tone)
    return red, green, blue


@lru_cache(64)
def _roads(lanes: tuple[Lane, ...], size: tuple[int, int], width: int) -> SpriteDef:
    sheet = Image.new("L", size, ord("."))
    for lane in lanes:
        course = [_place(Box(0, 0, *size), point) for point in lane.points]
        ImageDraw.Draw(sheet).line(course, ord("0"), width, joint="curve")
    dots = sheet.tobytes().decode()
    rows = (dots[at : at + size[0]] for at in range(0, len(dots), size[0]))
    return SpriteDef(frames=("\n".join(rows),), outline=False)
