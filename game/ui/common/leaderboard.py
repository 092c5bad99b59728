"""Draws a board, wherever its rows come from."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from components.units import TICKS_PER_SECOND
from data.schema.progress.calendar import BoardDef, Step
from game.ui.common.rewards.text import prize_words
from game.ui.common.rewards.widgets import prizes
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount, format_countdown, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.widgets import Paginator, Ui

ROWS = 8
_MEDALS = {1: theme.GOLD, 2: theme.SILVER, 3: theme.TAN}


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
    places: Sequence[LeaderboardRow]
    """The best first."""
    ends: float | None
    best: int | None
    """The player's own."""
    reached: Sequence[Step]


def score_words(board: BoardDef, score: int) -> str:
    if board.by == "wave":
        return tr("Wave {wave}", wave=score)
    return format_ticks(score * TICKS_PER_SECOND) if board.by == "clear" else format_amount(score)


def draw_places(
    ui: Ui, app: AppContext, room: Box, standings: LeaderboardView, pages: Paginator
) -> None:
    board, count = standings.board, len(standings.places)
    if not count:
        usual = not board.modes or app.content.rules.defaults.mode in board.modes
        how = tr("Switch on Ranked when you choose your hero.")
        words = tr("Nobody is on this board yet.")
        ui.text(words, room.row(room.h / 2 - 50, 36), theme.HEADING, "centre")
        ui.text(
            how if board.ranked and usual else "",
            room.row(room.h / 2 - 10, 30),
            theme.SMALL,
            "centre",
        )
    for box, index in pages.cells(ui, room, range(max(count, ROWS) if count else 0)):
        if index >= count:
            ui.rect(box, theme.INK, 0.35)
            ui.text(
                str(index + 1), box.column(4, 52), theme.HUD_LARGE.coloured(theme.SLATE), "centre"
            )
            continue
        draw_place(ui, box, board, index + 1, standings.places[index])


def draw_place(
    ui: Ui, box: Box, board: BoardDef, rank: int, place: LeaderboardRow, own: bool = False
) -> None:
    """`own` marks the player among others."""
    focused = ui.focus.add(FocusTarget(f"place {rank}", box, place.watch))
    edge = theme.GOLD if focused else theme.GREEN if own else theme.PANEL
    ui.panel(box, edge, theme.SLATE if focused else theme.PANEL)
    if medal := _MEDALS.get(rank):
        ui.shape("fade_right", box.inset(2), medal, 0.2)
    ui.text(str(rank), box.column(4, 52), theme.HUD_LARGE.coloured(medal or theme.MIST), "centre")
    ui.picture(place.picture, Box.around(box.x + 82, box.cy, 48, min(box.h, 48)))
    name = theme.HEADING.sized(20).coloured(theme.LIME if own else theme.CREAM)
    ui.text(place.name, box.column(114, 230), name)
    ui.text(place.note, box.column(350, 120), theme.SMALL)
    score = score_words(board, place.score)
    ui.text(score, box.column(470, 120), theme.HEADING.coloured(theme.GOLD), "right")
    time = format_ticks(place.ticks) if board.by == "wave" else ""
    ui.text(time, box.column(600, 70), theme.HUD, "right")
    if place.watch:
        colour = theme.GOLD if focused else theme.STEEL
        ui.text(tr("Watch"), box.column(-96, 82), theme.LABEL.coloured(colour), "right")


def draw_marks(
    ui: Ui, app: AppContext, box: Box, standings: LeaderboardView, pages: Paginator
) -> None:
    board, ends, best = standings.board, standings.ends, standings.best
    room = ui.section(box, board.name)
    ui.text(description_text(app.content, board), room.row(0, 52), theme.BODY.sized(17), wrap=True)
    ui.text(tr("Your best"), room.row(58, 36), theme.BODY)
    own = score_words(board, best) if best else "–"
    ui.text(own, room.row(58, 36), theme.NAME.coloured(theme.GOLD), "right")
    paid = tr("Each mark pays at once.")
    if ends is not None:
        paid = tr("Marks pay in {time}.", time=format_countdown(ends - app.profile.now))
    ui.text(paid, room.row(108, 26), theme.SMALL.coloured(theme.CREAM))
    for row, mark in pages.cells(ui, room.row(142, room.h - 142), board.marks):
        tip = partial(Tooltip, tr("Reward"), prize_words(app.content, mark.reward))
        target = FocusTarget(f"mark {mark.at}", row, tip=tip)
        done = mark in standings.reached
        edge = theme.GOLD if ui.focus.add(target) else theme.GREEN if done else theme.PANEL
        ui.panel(row, edge, theme.mix(theme.MOSS, theme.PANEL, 0.6) if done else theme.PANEL)
        ui.gem(row.x + 22, row.cy, 14, theme.LIME if done else theme.SLATE)
        ui.text(score_words(board, mark.at), row.column(42, 130), theme.HEADING.sized(20))
        prizes(ui, app, mark.reward, row.right - 14, row.cy)
