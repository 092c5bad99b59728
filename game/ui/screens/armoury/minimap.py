"""A small picture of a map's lanes, plots, lanterns and mechanics."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw

from data.schema.points import Point
from data.schema.presentation.art import SpriteDef
from data.schema.siege.maps import MapDef
from game.ui.context import AppContext
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

FIELD_WIDTH, FIELD_HEIGHT = 640, 300
PIXEL_SIZE = 3
"""Page units in one pixel of the minimap."""


def draw_minimap(ui: Ui, app: AppContext, box: Box, name: str) -> None:
    siege_map = app.content.map[name]
    scene = app.content.scene[siege_map.scene]
    size = int(box.w // PIXEL_SIZE), int(box.h // PIXEL_SIZE)
    box = Box.around(box.cx, box.cy, size[0] * PIXEL_SIZE, size[1] * PIXEL_SIZE)
    ui.rect(box, theme.mix(_colour(scene.grass[-1]), theme.INK, 0.3))
    _draw_hazards(ui, app, box, siege_map)
    dirt = _colour(scene.dirt[-1])
    for width, colour in (
        (5, theme.mix(dirt, theme.INK, 0.7)),
        (3, theme.mix(dirt, theme.TAN, 0.5)),
    ):
        lanes_sprite = _stroke_sprite(tuple(lane.points for lane in siege_map.lanes), size, width)
        ui.picture(
            app.art.register(f"stroke {hash(lanes_sprite.frames)}", lanes_sprite),
            box,
            colour,
            silhouette=True,
        )
    for lane in siege_map.lanes:
        x, y = _to_box(box, lane.points[0])
        x, y = min(max(x, box.x + 8), box.right - 8), min(max(y, box.y + 8), box.bottom - 8)
        ui.gem(x, y, 10, theme.DANGER)
    for plot in siege_map.plots:
        ui.panel(Box.around(*_to_box(box, plot), 10, 10), theme.SILVER, theme.STEEL)
    for point, sprite in _fixtures(siege_map):
        ui.picture(sprite or "", Box.around(*_to_box(box, point), 26, 26))
    for lantern in siege_map.lanterns:
        x, y = _to_box(box, lantern)
        flicker = 0.8 + 0.1 * math.sin(ui.time * 5)
        ui.shape("glow", Box.around(x, y, 70, 70), theme.ORANGE, flicker, light=True)
        ui.picture(icons.LANTERN, Box.around(x, y - 4, 36, 36))


def _fixtures(siege_map: MapDef) -> Iterator[tuple[Point, str | None]]:
    """The place and sprite of each gate, watchfire and breakable."""
    yield from ((gate.place, gate.sprite) for _, gate in siege_map.standing_gates)
    if fires := siege_map.watchfires:
        yield from ((place, fires.lit_sprite) for place in fires.places)
    for kind in siege_map.breakables.values():
        yield from ((place, kind.sprite) for place in kind.places)


def _draw_hazards(ui: Ui, app: AppContext, box: Box, siege_map: MapDef) -> None:
    size = int(box.w // PIXEL_SIZE), int(box.h // PIXEL_SIZE)
    for kind in siege_map.hazards.values():
        courses = (*kind.lines, *((place, place) for place in kind.places))
        sprite = _stroke_sprite(courses, size, round(2 * kind.radius * size[0] / FIELD_WIDTH))
        name = app.art.register(f"stroke {hash(sprite.frames)}", sprite)
        ui.picture(name, box, app.art.colour(kind.colour), 0.25 if kind.rhythm else 0.7, 0, True)


def _to_box(box: Box, point: Point) -> tuple[float, float]:
    x, y = box.cx + point.x / FIELD_WIDTH * box.w, box.cy - point.y / FIELD_HEIGHT * box.h
    return round(x), round(y)


def _colour(tone: str) -> theme.Colour:
    red, green, blue, *_ = ImageColor.getrgb(tone)
    return red, green, blue


@lru_cache(64)
def _stroke_sprite(
    courses: tuple[tuple[Point, ...], ...], size: tuple[int, int], width: int
) -> SpriteDef:
    image = Image.new("L", size, ord("."))
    draw = ImageDraw.Draw(image)
    for course in courses:
        points = [_to_box(Box(0, 0, *size), point) for point in course]
        draw.line(points, ord("0"), width, joint="curve")
        for end in (points[0], points[-1]):
            draw.circle(end, (width - 1) // 2, ord("0"))
    pixels = image.tobytes().decode()
    rows = (pixels[at : at + size[0]] for at in range(0, len(pixels), size[0]))
    return SpriteDef(frames=("\n".join(rows),), outline=False)
