"""Draws amounts of gold and gems, with their icons."""

from data.schema.progress.goals import Reward
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.icons import coin_sprite
from game.ui.kit.widgets import Ui


def draw_amounts(
    ui: Ui,
    app: AppContext,
    right: float,
    y: float,
    gold: int | None,
    gems: int | None,
    sign: str = "",
) -> float:
    """Draws the amounts so that they end at `right`. Returns the width used."""
    amounts = (gems, icons.GEM, theme.PINK), (gold, coin_sprite(app.content), theme.GOLD)
    x = right
    for count, icon, colour in amounts:
        if count is not None:
            cell = Box(x - 90, y - 12, 90, 24)
            x -= ui.text(sign + format_amount(count), cell, theme.HUD.coloured(colour), "right")
            ui.picture(icon, Box.around(x - 15, y, 24, 24))
            x -= 38
    return right - x


def draw_payment(ui: Ui, app: AppContext, line: Box, reward: Reward) -> Box:
    """Draws a reward's gold and gems at the right of a line. Returns the rest of the line."""
    used_width = draw_amounts(
        ui, app, line.right, line.cy, reward.gold or None, reward.gems or None, "+"
    )
    return line.column(0, line.w - round(used_width))


def draw_wallet(ui: Ui, app: AppContext, box: Box) -> None:
    ui.panel(box, theme.SLATE, theme.INK, 0.9)
    draw_amounts(ui, app, box.cx - 4, box.cy, app.profile.gold, None)
    draw_amounts(ui, app, box.right - 18, box.cy, None, app.profile.gems)
