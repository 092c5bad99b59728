"""In a crowded fight, the costly parts of the picture take turns at being drawn afresh."""

from enum import IntEnum

from game.view import View
from systems.monsters.headings import STEERS_EVERY

CROWDED = 1000
"""With fewer monsters than this, every frame draws everything afresh."""


class Turn(IntEnum):
    """Each has one tick in `STEERS_EVERY`, and the monsters steer in the tick that is left. All
    four cost about the same, so frames do too."""

    MONSTERS = 1
    HEROES = 2
    SCENERY = HEROES
    HUD = 3


class RedrawTimer:
    """Says when one part is due. A picture that has stopped is never left out of date."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._moment = int(turn), 0.0
        self._drawn_for: tuple[View, int] | None = None

    def is_due(self, view: View, interpolation: float) -> bool:
        """Call it once a frame."""
        tick, before = view.clock.tick, self._moment
        self._moment, period = tick + interpolation, (view, (tick - self._turn) // STEERS_EVERY)
        due = period != self._drawn_for or self._moment <= before or not is_crowded(view)
        self._drawn_for = period
        return due


def is_crowded(view: View) -> bool:
    return view.monsters.count >= CROWDED


def is_turn(turn: Turn, view: View) -> bool:
    """For work that follows the ticks, and can wait for the frame that shows it."""
    return view.clock.tick % STEERS_EVERY == turn or not is_crowded(view)
