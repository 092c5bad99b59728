"""Marks a plot in the build phase: as free to build on, or with its tower's level."""

import math

from components.choices import BuildChoice, Plot
from data.content import Content
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui


def may_upgrade(choice: BuildChoice, plot: Plot) -> bool:
    return plot.upgrade_price is not None and plot.upgrade_price <= choice.scrap


def draw_plot_marks(ui: Ui, content: Content, choice: BuildChoice, plot: Plot) -> None:
    (x, y), bob = field_to_page(plot.x, plot.y), round(math.sin(ui.time * 4) * 2)
    if not plot.tower:
        if any(plan.price <= choice.scrap for plan in choice.plans):
            ui.gem(x, y - 14 + bob, 16, theme.GOLD, theme.WHITE)
        return
    max_level = len(content.tower[plot.tower].prices) + bool(plot.branch)
    below = y + (18 if plot.health in (0, 1) else 28)
    for level in range(max_level):
        colour = theme.GOLD if level < plot.level else theme.STEEL
        colour = theme.DANGER if plot.branch and level == max_level - 1 else colour
        ui.gem(x + (level - (max_level - 1) / 2) * 12, below, 9, colour)
    if may_upgrade(choice, plot):
        ui.picture(icons.UPGRADE, Box.around(x + 30, y - 30 + bob, 18, 18))
