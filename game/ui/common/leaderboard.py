"""Draws a leaderboard, local or from a server."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from components.units import TICKS_PER_SECOND
from data.schema.progress.calendar import BoardDef, Step
from data.schema.progress.goals import Reward
from game.ui.common.rewards.text import reward_text
from game.ui.common.rewards.widgets import draw_reward
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount, format_countdown, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.widgets import Paginator, Ui

ROWS = 8
MEDAL_COLOURS = {1: theme.GOLD, 2: theme.SILVER, 3: theme.TAN}


class LeaderboardRow(NamedTuple):
    name: str
    picture: str
    score: int
    """A wave, whole seconds or kills, as the board's `by` says."""
    ticks: int
    note: str
    watch: Callback | None


class LeaderboardView(NamedTuple):
    board: BoardDef
    rows: Sequence[LeaderboardRow]
    """The best first."""
    ends: float | None
    best: int | None
    """The player's best score."""
    reached: Sequence[Step]


def format_score(board: BoardDef, score: int) -> str:
    if board.by == "wave":
        return tr("Wave {wave}", wave=score)
    return format_ticks(score * TICKS_PER_SECOND) if board.by == "clear" else format_amount(score)


def draw_board_rows(
    ui: Ui, app: AppContext, area: Box, view: LeaderboardView, pages: Paginator
) -> None:
    board, count = view.board, len(view.rows)
    if not count:
        usual = not board.modes or app.content.rules.defaults.mode in board.modes
        how = tr("Switch on Ranked when you choose your hero.")
        text = tr("Nobody is on this board yet.")
        ui.text(text, area.row(area.h / 2 - 50, 36), theme.HEADING, "centre")
        ui.text(
            how if board.ranked and usual else "",
            area.row(area.h / 2 - 10, 30),
            theme.SMALL,
            "centre",
        )
    for box, index in pages.cells(ui, area, range(max(count, ROWS) if count else 0)):
        if index >= count:
            ui.rect(box, theme.INK, 0.35)
            ui.text(
                str(index + 1), box.column(4, 52), theme.HUD_LARGE.coloured(theme.SLATE), "centre"
            )
            continue
        draw_board_row(ui, box, board, index + 1, view.rows[index])


def draw_board_row(
    ui: Ui, box: Box, board: BoardDef, rank: int, place: LeaderboardRow, own: bool = False
) -> None:
    """`own` highlights the row as the player's."""
    focused = ui.focus.add(FocusTarget(f"place {rank}", box, place.watch))
    edge = theme.GOLD if focused else theme.GREEN if own else theme.PANEL
    ui.panel(box, edge, theme.SLATE if focused else theme.PANEL)
    if medal := MEDAL_COLOURS.get(rank):
        ui.shape("fade_right", box.inset(2), medal, 0.2)
    ui.text(str(rank), box.column(4, 52), theme.HUD_LARGE.coloured(medal or theme.MIST), "centre")
    ui.picture(place.picture, Box.around(box.x + 82, box.cy, 48, min(box.h, 48)))
    name = theme.HEADING.sized(20).coloured(theme.LIME if own else theme.CREAM)
    ui.text(place.name, box.column(114, 230), name)
    ui.text(place.note, box.column(350, 120), theme.SMALL)
    score = format_score(board, place.score)
    ui.text(score, box.column(470, 120), theme.HEADING.coloured(theme.GOLD), "right")
    time = format_ticks(place.ticks) if board.by == "wave" else ""
    ui.text(time, box.column(600, 70), theme.HUD, "right")
    if place.watch:
        colour = theme.GOLD if focused else theme.STEEL
        ui.text(tr("Watch"), box.column(-96, 82), theme.LABEL.coloured(colour), "right")


def draw_board_rewards(
    ui: Ui, app: AppContext, box: Box, view: LeaderboardView, pages: Paginator
) -> None:
    """Draws the scores that pay a reward, and which of them the player has reached."""
    board, ends, best = view.board, view.ends, view.best
    area = ui.section(box, board.name)
    ui.text(description_text(app.content, board), area.row(0, 52), theme.BODY.sized(17), wrap=True)
    ui.text(tr("Your best"), area.row(58, 36), theme.BODY)
    own = format_score(board, best) if best else "–"
    ui.text(own, area.row(58, 36), theme.NAME.coloured(theme.GOLD), "right")
    paid = tr("Each mark pays at once.")
    if ends is not None:
        paid = tr("Marks pay in {time}.", time=format_countdown(ends - app.profile.now))
    ui.text(paid, area.row(108, 26), theme.SMALL.coloured(theme.CREAM))
    for row, mark in pages.cells(ui, area.row(142, area.h - 142), board.marks):
        label, reached = format_score(board, mark.at), mark in view.reached
        draw_prize_row(ui, app, row, f"mark {mark.at}", label, mark.reward, reached)


def draw_prize_row(
    ui: Ui, app: AppContext, row: Box, name: str, label: str, reward: Reward, reached: bool
) -> None:
    """`name` is its focus target's."""
    tooltip = partial(Tooltip, tr("Reward"), reward_text(app.content, reward))
    focused = ui.focus.add(FocusTarget(name, row, tip=tooltip))
    edge = theme.GOLD if focused else theme.GREEN if reached else theme.PANEL
    ui.panel(row, edge, theme.mix(theme.MOSS, theme.PANEL, 0.6) if reached else theme.PANEL)
    ui.gem(row.x + 22, row.cy, 14, theme.LIME if reached else theme.SLATE)
    ui.text(label, row.column(42, 130), theme.HEADING.sized(20))
    draw_reward(ui, app, reward, row.right - 14, row.cy)


def prize_rank_text(rank: int) -> str:
    return tr("Top {rank}", rank=format_amount(rank)) if rank > 1 else tr("First place")
