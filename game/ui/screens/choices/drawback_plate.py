"""Draws the drawback that hangs under a card."""

from components.choices import Drawback
from data.content import Content
from game.ui.i18n.content_text import description_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui

PLATE_HEIGHT = 84
ICON_MIDDLE = 32
"""The card's key goes under the icon, clear of the text."""


def draw_drawback_plate(
    ui: Ui, content: Content, box: Box, drawback: Drawback, focused: bool
) -> None:
    """Its numbers are what this pick adds. Beside its name are the stacks before and after."""
    status = content.status[drawback.status]
    if focused:
        ui.panel(box.inset(-4), theme.GOLD, None)
    ui.panel(box, theme.DANGER if focused else theme.BLOOD, theme.mix(theme.BLOOD, theme.INK, 0.78))
    ui.picture(icon_of(status), Box.around(box.x + ICON_MIDDLE, box.y + 38, 48, 48))
    area = Box(box.x + 58, box.y + 11, box.w - 66, box.h - 19)
    title, after = area.row(0, 22), min(drawback.held + drawback.stacks, status.max_stacks)
    count = f"{drawback.held}→{after}" if drawback.held else f"×{after}"
    used = ui.text(count, title, theme.SMALL.sized(14), "right") if status.max_stacks > 1 else 0
    name = theme.LABEL.sized(16).coloured(theme.DANGER)
    ui.text(status.name, title.column(0, title.w - round(used) - 4), name)
    text = description_text(content, status, drawback.stacks)
    ui.text(text, area.row(22, area.h - 22), theme.BODY.sized(16), wrap=True)
