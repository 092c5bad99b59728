"""A card's frame, which comes alive with its rarity."""

import math

from data.schema.fields import RARITIES, Rarity
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.theme import INK, WHITE, ColourRamp, mix
from game.ui.kit.widgets import Ui

ART, NAME, STRIP = 156, 46, 24
"""The heights of the picture, of the name below it, and of a strip across its foot."""


def frame(
    ui: Ui,
    box: Box,
    ramp: ColourRamp,
    rarity: Rarity,
    icon: str,
    name: str,
    lit: bool,
    strips: int = 0,
) -> Box:
    """Draws the frame, the picture and the name. Gives the room below them."""
    grade, pulse = RARITIES.index(rarity), (math.sin(ui.time * 3.5) + 1) / 2
    if rarity in ("epic", "legendary"):
        ui.shape("glow", box.inset(-170, -210), ramp.main, 0.5 + 0.5 * pulse, light=True)
    if rarity == "legendary":
        _flames(ui, box)
    if lit:
        ui.shape("glow", box.inset(-150, -190), theme.ORANGE, 0.7, light=True)
        for out, alpha in ((8, 0.3 + 0.3 * pulse), (4, 1)):
            ui.panel(box.inset(-out), theme.GOLD, None, alpha)
    edge = mix(ramp.main, ramp.light, pulse * 0.7) if rarity == "epic" else ramp.main
    ui.panel(box, ramp.main, ramp.dark)
    ui.rect(box.inset(4, 0).row(0, 2), ramp.light)
    ui.rect(box.inset(4), edge)
    ui.rect(box.inset(6), INK)
    inner = box.inset(8)
    ui.rect(inner, theme.NIGHT)

    art = inner.row(0, ART)
    ui.rect(art, mix(ramp.dark, INK, 0.62))
    ui.shape("glow", art, ramp.main, 0.75 if grade else 0.4, light=True)
    ui.rays(art, ramp.main, 0.16 + 0.09 * grade, ui.time * 0.12)
    _sparks(ui, art, ramp, 3 * grade)
    if rarity == "rare":
        _shimmer(ui, box, ramp.light)
    bob = round(math.sin(ui.time * 3) * 3) if lit else 0
    clear = art.row(8, ART - 8 - strips * STRIP) if strips else art
    side = min(110, clear.h - 8)
    ui.picture(icon, Box.around(clear.cx, clear.cy + 2 + bob, side, side))
    band = inner.row(ART, NAME)
    ui.rect(band, mix(ramp.dark, INK, 0.66))
    ui.rect(band.row(0, 2), ramp.dark)
    ui.rect(band.row(NAME - 2, 2), ramp.dark, 0.6)
    ui.text(name, band.inset(8, 2), theme.NAME, "centre")
    for x in (box.x + 7, box.right - 7):
        for y in (box.y + 7, box.bottom - 7):
            ui.gem(x, y, 18, ramp.main, ramp.light)
    return Box(inner.x + 10, band.bottom, inner.w - 20, inner.bottom - band.bottom - 14)


def plate(ui: Ui, box: Box, text: str, ramp: ColourRamp) -> None:
    """A word on the top edge of a card."""
    place = Box.around(box.cx, box.y + 2, 152, 28)
    dark = ramp.main in (theme.BLUE, theme.VIOLET, theme.BLOOD)
    ui.panel(place, ramp.light, ramp.dark if dark else ramp.main)
    ui.text(
        text.upper(),
        place.inset(6, 2),
        theme.LABEL.sized(16).coloured(WHITE if dark else INK),
        "centre",
    )


def _scatter(index: int, salt: float) -> float:
    """A steady, even spread from 0 to 1."""
    return (index + 1) * salt % 1


def _sparks(ui: Ui, art: Box, ramp: ColourRamp, count: int) -> None:
    for index in range(count):
        life = (ui.time * 0.25 + _scatter(index, 0.755)) % 1
        x, y = (
            art.x + 10 + (art.w - 20) * _scatter(index, 0.618),
            art.bottom - 8 - life * (art.h - 16),
        )
        size = 10 if index % 3 == 0 else 2
        ui.shape(
            "spark" if size > 2 else "solid",
            Box.around(x, y, size, size),
            ramp.light,
            math.sin(life * math.pi),
        )


def _shimmer(ui: Ui, box: Box, colour: theme.Colour) -> None:
    along = ui.time * 0.45 % 1
    alpha = math.sin(along * math.pi)
    for x, y in ((box.x + 3, box.y + box.h * along), (box.right - 3, box.bottom - box.h * along)):
        ui.shape("glow", Box.around(x, y, 34, 190), colour, alpha, light=True)
    for x, y in ((box.right - box.w * along, box.y + 3), (box.x + box.w * along, box.bottom - 3)):
        ui.shape("glow", Box.around(x, y, 190, 34), colour, alpha, light=True)


def _flames(ui: Ui, box: Box) -> None:
    """Tongues along the top, short of the heading above, and ripples that climb the sides."""
    now = ui.time

    def lick(place: float) -> float:
        waves = math.sin(place * 0.11 + now * 7) + math.sin(place * 0.19 - now * 4.3)
        return 0.2 + (waves + math.sin(place * 0.047 + now * 2) + 3) ** 2 / 36

    layers = ((theme.EMBER, 1.0), (theme.ORANGE, 0.66), (theme.GOLD, 0.33))
    for x in range(0, int(box.w), 6):
        reach = lick(x) * 12
        for colour, share in layers:
            ui.rect(Box(box.x + x, box.y + 2, 6, -2 * round(reach * share / 2) - 4), colour)
    for y in range(0, int(box.h) - 12, 8):
        for edge, side in ((box.x, -1), (box.right, 1)):
            reach = lick(y * 0.7 + side * 40) * 17 * (1 - y / box.h / 2)
            for colour, share in layers[:2]:
                ui.rect(Box(edge, box.y + y, side * (2 * round(reach * share / 2) + 2), 8), colour)
    _sparks(ui, box.inset(-24, 0).row(-14, 120), theme.ColourRamp(*(c for c, _ in layers)), 14)
