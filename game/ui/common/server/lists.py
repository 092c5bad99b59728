"""The parts that a server's lists share."""

import math
from typing import Any

from game.profile import RunRecord
from game.ui.common.result_text import tally
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.error_text import cause_words
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_date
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


RECENT = 60
"""How far back in the history a run is looked for."""


def draw_run(ui: Ui, app: AppContext, row: Box, record: RunRecord) -> None:
    """It takes 380 units of the row."""
    result, upper, lower = record.result, row.row(3, 26), row.row(28, 20)
    ui.picture(hero_sprite(app, result.hero), Box(row.x + 8, row.cy - 24, 48, 48))
    hero = entry_of(app.content, f"hero.{result.hero}").name
    ui.text(hero, upper.column(64, 140), theme.HEADING.sized(20))
    ui.text(format_date(record.started), lower.column(64, 140), theme.SMALL.sized(15))
    wave = tr("Wave {wave}", wave=result.wave)
    ui.text(wave, upper.column(210, 170), theme.HEADING.sized(20).coloured(theme.GOLD))
    ui.text(tally(result.ticks, result.kills), lower.column(210, 170), theme.SMALL.sized(15))
