"""Draws a card's frame. Rarer cards are more animated."""

import math

from data.schema.fields import RARITIES, Rarity
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.theme import INK, WHITE, ColourRamp, mix
from game.ui.kit.widgets import Ui

ART_HEIGHT, NAME_HEIGHT = 156, 46
"""The heights of the picture, and of the name below it."""


def draw_card_frame(
    ui: Ui,
    box: Box,
    colours: ColourRamp,
    rarity: Rarity,
    icon: str,
    name: str,
    focused: bool,
    strips_height: int = 0,
    art_height: int = ART_HEIGHT,
) -> Box:
    """Draws the frame, the picture and the name. Returns the area below them. The picture keeps
    clear of `strips_height` at its bottom."""
    grade, pulse = RARITIES.index(rarity), (math.sin(ui.time * 3.5) + 1) / 2
    if rarity in ("epic", "legendary"):
        ui.shape("glow", box.inset(-170, -210), colours.main, 0.5 + 0.5 * pulse, light=True)
    if rarity == "legendary":
        _draw_flames(ui, box)
    if focused:
        ui.shape("glow", box.inset(-150, -190), theme.ORANGE, 0.7, light=True)
        for margin, alpha in ((8, 0.3 + 0.3 * pulse), (4, 1)):
            ui.panel(box.inset(-margin), theme.GOLD, None, alpha)
    edge = mix(colours.main, colours.light, pulse * 0.7) if rarity == "epic" else colours.main
    ui.panel(box, colours.main, colours.dark)
    ui.rect(box.inset(4, 0).row(0, 2), colours.light)
    ui.rect(box.inset(4), edge)
    ui.rect(box.inset(6), INK)
    inner = box.inset(8)
    ui.rect(inner, theme.NIGHT)

    art = inner.row(0, art_height)
    ui.rect(art, mix(colours.dark, INK, 0.62))
    ui.shape("glow", art, colours.main, 0.75 if grade else 0.4, light=True)
    ui.rays(art, colours.main, 0.16 + 0.09 * grade, ui.time * 0.12)
    _draw_sparks(ui, art, colours, 3 * grade)
    if rarity == "rare":
        _draw_shimmer(ui, box, colours.light)
    bob = round(math.sin(ui.time * 3) * 3) if focused else 0
    icon_area = art.row(8, art_height - 8 - strips_height) if strips_height else art
    side = min(110, icon_area.h - 8)
    ui.picture(icon, Box.around(icon_area.cx, icon_area.cy + 2 + bob, side, side))
    band = inner.row(art_height, NAME_HEIGHT)
    ui.rect(band, mix(colours.dark, INK, 0.66))
    ui.rect(band.row(0, 2), colours.dark)
    ui.rect(band.row(NAME_HEIGHT - 2, 2), colours.dark, 0.6)
    ui.text(name, band.inset(8, 2), theme.NAME, "centre")
    for x in (box.x + 7, box.right - 7):
        for y in (box.y + 7, box.bottom - 7):
            ui.gem(x, y, 18, colours.main, colours.light)
    return Box(inner.x + 10, band.bottom, inner.w - 20, inner.bottom - band.bottom - 14)


def draw_rarity_label(ui: Ui, box: Box, text: str, colours: ColourRamp) -> None:
    cell = Box.around(box.cx, box.y + 2, 152, 28)
    dark = colours.main in (theme.BLUE, theme.VIOLET, theme.BLOOD)
    ui.panel(cell, colours.light, colours.dark if dark else colours.main)
    ui.text(
        text.upper(),
        cell.inset(6, 2),
        theme.LABEL.sized(16).coloured(WHITE if dark else INK),
        "centre",
    )


def _scatter(index: int, salt: float) -> float:
    """Returns a fixed number from 0 to 1, spread evenly over successive indices."""
    return (index + 1) * salt % 1


def _draw_sparks(ui: Ui, art: Box, colours: ColourRamp, count: int) -> None:
    for index in range(count):
        life = (ui.time * 0.25 + _scatter(index, 0.755)) % 1
        x = art.x + 10 + (art.w - 20) * _scatter(index, 0.618)
        y = art.bottom - 8 - life * (art.h - 16)
        size = 10 if index % 3 == 0 else 2
        ui.shape(
            "spark" if size > 2 else "solid",
            Box.around(x, y, size, size),
            colours.light,
            math.sin(life * math.pi),
        )


def _draw_shimmer(ui: Ui, box: Box, colour: theme.Colour) -> None:
    along = ui.time * 0.45 % 1
    alpha = math.sin(along * math.pi)
    for x, y in ((box.x + 3, box.y + box.h * along), (box.right - 3, box.bottom - box.h * along)):
        ui.shape("glow", Box.around(x, y, 34, 190), colour, alpha, light=True)
    for x, y in ((box.right - box.w * along, box.y + 3), (box.x + box.w * along, box.bottom - 3)):
        ui.shape("glow", Box.around(x, y, 190, 34), colour, alpha, light=True)


def _draw_flames(ui: Ui, box: Box) -> None:
    """Draws a legendary card's flames. Those on top stay below the screen's heading."""
    now = ui.time

    def flame_height(place: float) -> float:
        waves = math.sin(place * 0.11 + now * 7) + math.sin(place * 0.19 - now * 4.3)
        return 0.2 + (waves + math.sin(place * 0.047 + now * 2) + 3) ** 2 / 36

    layers = ((theme.EMBER, 1.0), (theme.ORANGE, 0.66), (theme.GOLD, 0.33))
    for x in range(0, int(box.w), 6):
        reach = flame_height(x) * 12
        for colour, scale in layers:
            ui.rect(Box(box.x + x, box.y + 2, 6, -2 * round(reach * scale / 2) - 4), colour)
    for y in range(0, int(box.h) - 12, 8):
        for edge, side in ((box.x, -1), (box.right, 1)):
            reach = flame_height(y * 0.7 + side * 40) * 17 * (1 - y / box.h / 2)
            for colour, scale in layers[:2]:
                ui.rect(Box(edge, box.y + y, side * (2 * round(reach * scale / 2) + 2), 8), colour)
    _draw_sparks(ui, box.inset(-24, 0).row(-14, 120), theme.ColourRamp(*(c for c, _ in layers)), 14)
