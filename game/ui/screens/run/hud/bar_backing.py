"""The dark backing of the bars above and below the field."""

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

BAR_MARGIN = 6
"""The bars are fixtures, so they fade only when a hero is about to go behind them."""
CLEARING, STRIP_WIDTH = 60, 24
"""A bar fades in strips, as far as `CLEARING` to either side of a hero."""


def draw_bar_backing(ui: Ui, bar: Box, edge_at: float) -> None:
    """Only the part by a hero fades, so that the rest of the bar's text can still be read."""
    faded = {
        strip * STRIP_WIDTH
        for hero in ui.keep_clear
        if bar.gap_to(hero) < BAR_MARGIN
        for strip in range(_strip_at(bar, hero.x - CLEARING), _strip_at(bar, hero.right + CLEARING))
    }
    drawn_to = 0
    for left in sorted(faded):
        if left > drawn_to:
            _fill(ui, bar.column(drawn_to, left - drawn_to), edge_at)
        with ui.see_through(part := bar.column(left, STRIP_WIDTH), CLEARING):
            _fill(ui, part, edge_at)
        drawn_to = left + STRIP_WIDTH
    _fill(ui, bar.column(drawn_to), edge_at)


def _strip_at(bar: Box, x: float) -> int:
    return round((x - bar.x) / STRIP_WIDTH)


def _fill(ui: Ui, part: Box, edge_at: float) -> None:
    ui.rect(part, theme.INK, 0.88)
    ui.rect(part.row(edge_at, 2), theme.SLATE)
