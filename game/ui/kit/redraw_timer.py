"""In a crowded fight, the costly parts of the picture take turns at being drawn afresh."""

from enum import Enum

from game.view import View
from systems.monsters.headings import STEERS_EVERY

CROWDED = 700
"""With fewer monsters than this, every frame draws everything afresh."""


class Turn(Enum):
    """A period and an offset, in ticks. Monsters steer in the tick that has the lightest turns, so
    all frames cost about the same."""

    MONSTERS = STEERS_EVERY, 1
    HEROES = STEERS_EVERY, 2
    SCENERY = HEROES
    HUD = STEERS_EVERY, 3
    LOOKS = 2, 0
    EFFECTS = 2, 1

    def __init__(self, period: int, offset: int) -> None:
        self.period, self.offset = period, offset


class RedrawTimer:
    """Says when one part is due. A picture that has stopped is never left out of date."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._moment = turn, 0.0
        self._drawn_for: tuple[View, int] | None = None

    def is_due(self, view: View, interpolation: float, crowded: bool) -> bool:
        """Call it once a frame."""
        tick, turn, before, drawn_for = view.clock.tick, self._turn, self._moment, self._drawn_for
        self._moment = tick + interpolation
        self._drawn_for = view, (tick - turn.offset) // turn.period
        return not crowded or self._drawn_for != drawn_for or self._moment <= before


def is_crowded(view: View, quick_crowds: bool) -> bool:
    """`quick_crowds` is the player's setting."""
    return quick_crowds and view.monsters.count >= CROWDED
