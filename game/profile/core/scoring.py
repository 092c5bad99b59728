"""What a run scores on a board. It needs no profile, so that any keeper of boards can use it."""

from typing import NamedTuple

from components.units import TICKS_PER_SECOND
from data.schema.progress.calendar import BoardDef, Step
from game.result import Result


class BoardScore(NamedTuple):
    value: int
    ticks: int
    rank: tuple[int, int]
    """The lower, the better."""


def score_of(
    board: BoardDef, result: Result, ranked: bool, cleared_ticks: int | None
) -> BoardScore | None:
    """None if the run has no place on this board."""
    if (board.ranked and not ranked) or (board.modes and result.mode not in board.modes):
        return None
    if board.by != "clear":
        value = result.wave if board.by == "wave" else result.kills
        # A clear of the last wave is further than a death in it.
        further = 2 * value + (cleared_ticks is not None)
        return BoardScore(value, result.ticks, (-further, result.ticks))
    if cleared_ticks is None:
        return None
    return BoardScore(-(-cleared_ticks // TICKS_PER_SECOND), cleared_ticks, (cleared_ticks, 0))


def marks_reached(board: BoardDef, best: int) -> list[Step]:
    return [m for m in board.marks if (best <= m.at if board.by == "clear" else best >= m.at)]
