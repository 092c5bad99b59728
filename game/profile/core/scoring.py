"""A run's score on a board. The local boards and the server's both use it."""

import math
from typing import NamedTuple

from components.units import TICKS_PER_SECOND
from data.schema.progress.calendar import BoardDef, Step
from game.result import Result


class BoardScore(NamedTuple):
    value: int
    ticks: int
    rank: tuple[int, int]
    """The sort key: the lower, the better."""


def score_of(
    board: BoardDef, result: Result, ranked: bool, cleared_ticks: int | None, anchored: bool = False
) -> BoardScore | None:
    """The run's score, or None if this board does not take the run."""
    if (board.ranked and not ranked) or (board.modes and result.mode not in board.modes):
        return None
    if max(1, len(result.party)) not in board.heroes:
        return None
    # Release 1's anchored runs, which had no stage, stay on the boards that they were entered on.
    if board.anchored not in (None, anchored and bool(result.stages)):
        return None
    if board.by != "clear":
        value = result.wave if board.by == "wave" else result.kills
        # A clear of the last wave is further than a death in it.
        further = 2 * value + (cleared_ticks is not None)
        return BoardScore(value, result.ticks, (-further, result.ticks))
    if cleared_ticks is None:
        return None
    return BoardScore(
        math.ceil(cleared_ticks / TICKS_PER_SECOND), cleared_ticks, (cleared_ticks, 0)
    )


def marks_reached(board: BoardDef, best: int) -> list[Step]:
    """The board's marks (scores that pay a reward) that this score has reached."""
    if board.by == "clear":
        return [mark for mark in board.marks if best <= mark.at]
    return [mark for mark in board.marks if best >= mark.at]
