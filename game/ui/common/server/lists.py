"""Rows and placeholders for the lists on the online screens."""

import math
from typing import Any

from game.profile import RunRecord
from game.ui.common.result_text import time_and_kills
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.error_text import error_text
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui

NAME_STYLE = theme.TextStyle("bold", 19, theme.CREAM)


def draw_row(ui: Ui, target: FocusTarget, chosen: bool = False) -> bool:
    """Draws a row's background. Returns whether it has the focus."""
    focused = ui.focus.add(target)
    fill = theme.WOOD if chosen else theme.SLATE if focused else theme.PANEL
    ui.panel(target.box, theme.GOLD if focused else theme.BRONZE if chosen else theme.PANEL, fill)
    return focused


def draw_empty_message(ui: Ui, area: Box, title: str, text: str = "") -> None:
    middle = area.inset(16, 0).row(area.h / 2 - 70, 36)
    ui.text(title, middle, theme.HEADING, "centre")
    ui.text(text, middle.row(38, 70), theme.SMALL.sized(17), "centre", wrap=True)


def draw_loading(ui: Ui, area: Box, poll: PolledRequest[Any]) -> None:
    """Draws a spinner, or the request's error with a button to try again."""
    if poll.cause:
        offline = poll.cause == "unreachable"
        draw_empty_message(
            ui, area, tr("Offline") if offline else tr("Refused"), error_text(poll.cause)
        )
        again = Box.around(area.cx, area.cy + 70, 220, 42)
        ui.button(again, tr("Try again"), poll.retry)
    else:
        draw_spinner(ui, area.cx, area.cy)


def draw_spinner(ui: Ui, x: float, y: float) -> None:
    for step in (-1, 0, 1):
        ui.gem(x + step * 28, y, 12 + 4 * math.sin(ui.time * 6 - step), theme.GOLD)


RECENT_RUNS = 60
"""How many of the latest runs are searched for uploads."""


def draw_run_summary(ui: Ui, app: AppContext, row: Box, record: RunRecord) -> None:
    """Draws the hero, date, wave, time and kills in the first 380 units of the row."""
    result, upper, lower = record.result, row.row(3, 26), row.row(28, 20)
    ui.picture(hero_sprite(app, result.hero), Box(row.x + 8, row.cy - 24, 48, 48))
    hero = entry_of(app.content, f"hero.{result.hero}").name
    ui.text(hero, upper.column(64, 140), theme.HEADING.sized(20))
    ui.text(format_date(record.started), lower.column(64, 140), theme.SMALL.sized(15))
    wave = tr("Wave {wave}", wave=result.wave)
    ui.text(wave, upper.column(210, 170), theme.HEADING.sized(20).coloured(theme.GOLD))
    ui.text(
        time_and_kills(result.ticks, result.kills), lower.column(210, 170), theme.SMALL.sized(15)
    )
