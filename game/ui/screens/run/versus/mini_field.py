"""Draws a rival's field from a glimpse of it."""

from functools import lru_cache

from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.draw_list import Patch
from game.ui.kit.widgets import Ui
from game.versus.glimpses import Cell, crowd_cells
from game.versus.match import Match
from game.versus.messages import CROWD_COLUMNS, CROWD_ROWS, FieldStanding, Glimpse

ASPECT = CROWD_COLUMNS / CROWD_ROWS
LIT_GROUND, DARK_GROUND = (112, 84, 58), (26, 26, 54)
DOTS = {
    Cell.FEW: (0.6, theme.MIST),
    Cell.MANY: (0.85, theme.SILVER),
    Cell.SENT: (0.85, theme.DANGER),
}
"""How much of its cell each fills, and its colour."""
LOW_HEALTH = 30
AWAY_SECONDS = 3
OUT_LABELS = {"fell": phrase("Fallen"), "gave_up": phrase("Gave up"), "dropped": phrase("Dropped")}


def draw_mini_field(ui: Ui, app: AppContext, box: Box, match: Match, seat: int) -> None:
    standing = match.standings.fields[seat]
    ui.rect(box, DARK_GROUND)
    if glimpse := standing.glimpse:
        _draw_fight(ui, app, box, glimpse, match, seat)
    if note := _note(standing):
        out = standing.state in OUT_LABELS
        ui.rect(box, theme.INK, 0.7 if out else 0.4)
        style = theme.TextStyle("bold", 15, theme.MIST if out else theme.CREAM, outline=True)
        ui.text(note, box, style, "centre")


def draw_gauges(ui: Ui, box: Box, glimpse: Glimpse) -> None:
    """Draws health, oil and menace side by side."""
    gauges = (
        (glimpse.health, theme.DANGER, 0, 0.5),
        (glimpse.oil, theme.GOLD, 0.5, 0.25),
        (glimpse.menace, theme.VIOLET, 0.75, 0.25),
    )
    for percent, colour, left, width in gauges:
        bar = box.column(box.w * left, box.w * width - (2 if left + width < 1 else 0))
        ui.rect(bar, theme.mix(colour, theme.INK, 0.78))
        ui.rect(bar.column(0, bar.w * percent / 100), colour)


def _note(standing: FieldStanding) -> str:
    if standing.state != "playing":
        return tr(OUT_LABELS[standing.state]) if standing.state in OUT_LABELS else ""
    if standing.glimpse and standing.glimpse.choosing:
        return tr("Choosing")
    return tr("Away") if standing.silent >= AWAY_SECONDS else ""


def _draw_fight(
    ui: Ui, app: AppContext, box: Box, glimpse: Glimpse, match: Match, seat: int
) -> None:
    lit = box.column(0, box.w * glimpse.front / 100 if glimpse.oil else 0)
    ui.rect(lit, LIT_GROUND)
    ui.shape("fade_right", lit, theme.ORANGE, 0.4)
    ui.shape("fade_right", box.column(lit.w, min(box.w / 10, box.w - lit.w, lit.w)), LIT_GROUND)
    ui.patches(_crowd_patches(glimpse.crowd, box.w, box.h), box.x, box.y)
    if glimpse.boss:
        ui.gem(*_place(box, glimpse.boss), box.h / 5, theme.BLOOD, theme.DANGER)
    hero, side = app.content.hero.get(match.setup.contestants[seat].hero or ""), box.h / 3.4
    figure = Box.around(*_place(box.inset(side / 2), glimpse.hero), side, side)
    ui.shape("glow", figure.inset(-side * 0.7), theme.RIVALS[seat], 0.9, light=True)
    ui.picture(hero.sprite or "" if hero else "", figure)
    if 0 < glimpse.health < LOW_HEALTH and ui.time % 0.6 < 0.3 and app.settings.flashes:
        ui.rect(box, theme.DANGER, 0.2)


def _place(box: Box, percents: tuple[int, int]) -> tuple[float, float]:
    return box.x + box.w * percents[0] / 100, box.y + box.h * percents[1] / 100


@lru_cache(maxsize=16)
def _crowd_patches(crowd: str, width: float, height: float) -> tuple[Patch, ...]:
    w, h = width / CROWD_COLUMNS, height / CROWD_ROWS
    return tuple(
        ((x * w, y * h, w * DOTS[cell][0], h * DOTS[cell][0]), DOTS[cell][1])
        for y, row in enumerate(crowd_cells(crowd).tolist())
        for x, cell in enumerate(row)
        if cell
    )
