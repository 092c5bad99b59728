"""Draws a tournament's rules and prizes."""

from functools import partial

from game.online.api.tournaments import Tournament
from game.profile.boards import limit_server_reward
from game.ui.common.leaderboard import prize_rank_text
from game.ui.common.rewards.text import reward_text
from game.ui.common.rewards.widgets import draw_reward
from game.ui.common.server.tournament_text import rule_lines
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of, tooltip_for
from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Paginator, Ui

_LINE = 23


def draw_rules(ui: Ui, app: AppContext, area: Box, tournament: Tournament) -> None:
    """It takes 220 units of height."""
    lines = {
        tr("Opens"): format_date(tournament.opens),
        tr("Closes"): format_date(tournament.closes),
        tr("Attempts"): str(tournament.attempts),
        **rule_lines(app.content, tournament.rules),
    }
    for index, (label, value) in enumerate(lines.items()):
        row = area.row(index * _LINE, _LINE)
        ui.text(label, row.column(0, 110), theme.SMALL)
        ui.text(value, row.column(110), theme.SMALL.coloured(theme.CREAM), "right")
    row = area.row(len(lines) * _LINE + 2, 32)
    if mutators := tournament.rules.mutators:
        ui.text(tr("Mutators"), row.column(0, 110), theme.SMALL)
    for index, name in enumerate(reversed(mutators)):
        key, cell = f"mutator.{name}", row.column(-32 - index * 38, 32)
        ui.slot(cell, icon_of(entry_of(app.content, key)), theme.VIOLET)
        ui.focusable(FocusTarget(key, cell, tip=partial(tooltip_for, app.content, key)))


def draw_prizes(
    ui: Ui, app: AppContext, area: Box, tournament: Tournament, pages: Paginator
) -> None:
    ui.text(tr("Prizes"), area.row(0, 24).column(0, 90), theme.LABEL.coloured(theme.GOLD))
    if tournament.least_players > 1:
        needed = tr("if {count} or more have a result", count=tournament.least_players)
        ui.text(needed, area.row(0, 24).column(80), theme.SMALL.sized(15), "right")
    for row, prize in pages.cells(ui, area.row(26, area.h - 26), tournament.prizes):
        reward = limit_server_reward(app.content, prize.reward)
        tooltip = partial(Tooltip, tr("Reward"), reward_text(app.content, reward))
        focused = ui.focus.add(FocusTarget(f"prize {prize.rank}", row, tip=tooltip))
        ui.panel(row, theme.GOLD if focused else theme.PANEL)
        ui.text(prize_rank_text(prize.rank), row.column(12, 130), theme.HEADING.sized(18))
        draw_reward(ui, app, reward, row.right - 10, row.cy)
