"""The parts that a server's lists share."""

import math
from typing import Any

from game.ui.common.server.error_text import cause_words
from game.ui.common.server.requests import PolledRequest
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui

NAME = theme.TextStyle("bold", 19, theme.CREAM)


def draw_row(ui: Ui, target: FocusTarget, chosen: bool = False) -> bool:
    """Says whether it has the focus."""
    focused = ui.focus.add(target)
    fill = theme.WOOD if chosen else theme.SLATE if focused else theme.PANEL
    ui.panel(target.box, theme.GOLD if focused else theme.BRONZE if chosen else theme.PANEL, fill)
    return focused


def draw_nothing(ui: Ui, room: Box, title: str, words: str = "") -> None:
    middle = room.inset(16, 0).row(room.h / 2 - 70, 36)
    ui.text(title, middle, theme.HEADING, "centre")
    ui.text(words, middle.row(38, 70), theme.SMALL.sized(17), "centre", wrap=True)


def draw_wait(ui: Ui, room: Box, feed: PolledRequest[Any]) -> None:
    """Stands in for an answer that has not come."""
    if feed.cause:
        offline = feed.cause == "unreachable"
        draw_nothing(ui, room, tr("Offline") if offline else tr("Refused"), cause_words(feed.cause))
        again = Box.around(room.cx, room.cy + 70, 220, 42)
        ui.button(again, tr("Try again"), feed.retry)
        return
    for step in (-1, 0, 1):
        ui.gem(room.cx + step * 28, room.cy, 12 + 4 * math.sin(ui.time * 6 - step), theme.GOLD)
