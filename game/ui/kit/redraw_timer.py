"""In a crowded fight, the costly parts of the picture take turns at being drawn afresh."""

from enum import IntEnum

from game.view import View

CROWDED = 600
"""With fewer monsters than this, every frame draws everything afresh."""


class Turn(IntEnum):
    """Each has every third tick. They cost about the same, so that frames do too."""

    MONSTERS = 0
    HUD = 1
    HEROES = 2
    SCENERY = HEROES


_TURNS = len(Turn)


class RedrawTimer:
    """Says when one part is due. A picture that has stopped is never left out of date."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._moment = int(turn), 0.0
        self._drawn_for: tuple[View, int] | None = None

    def is_due(self, view: View, interpolation: float) -> bool:
        """Call it once a frame."""
        tick, before = view.clock.tick, self._moment
        self._moment, period = tick + interpolation, (view, (tick - self._turn) // _TURNS)
        due = period != self._drawn_for or self._moment <= before or not is_crowded(view)
        self._drawn_for = period
        return due


def is_crowded(view: View) -> bool:
    return view.monsters.count >= CROWDED


def is_turn(turn: Turn, view: View) -> bool:
    """For work that follows the ticks, and can wait for the frame that shows it."""
    return view.clock.tick % _TURNS == turn or not is_crowded(view)
