"""What a bot has noticed of the monsters: those on the screen, as they were a moment ago."""

from collections import deque
from typing import NamedTuple

from components.ecs.table import Floats, Ints, Mask
from components.units import HALF_WIDTH, TICKS_PER_SECOND
from game.bots.tuning import BotTuning
from game.view import View


class SeenMonsters(NamedTuple):
    """Their places are guessed forward from when they were seen, as a player's eye does."""

    entity: Ints
    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    size: Floats
    rank: Ints
    kind: Ints
    unlit: Ints
    chaff: Ints
    summoner: Ints


class Sight:
    def __init__(self, tuning: BotTuning) -> None:
        self._tuning = tuning
        self._glances: deque[tuple[int, SeenMonsters]] = deque()
        self._seen: SeenMonsters | None = None

    def watch(self, view: View) -> None:
        """Call it on every tick. It looks one reaction time before each decision."""
        due = view.clock.tick + self._tuning.reaction
        if due % self._tuning.thinks_every == 0:
            self._glances.append((due, self._glance(view, view.monsters.x <= HALF_WIDTH)))

    def seen(self, view: View) -> SeenMonsters:
        while self._glances and self._glances[0][0] <= view.clock.tick:
            self._seen = self._glances.popleft()[1]
        return self._seen or self._glance(view, view.monsters.entity < 0)

    def _glance(self, view: View, visible: Mask) -> SeenMonsters:
        table, rows = view.monsters, visible.nonzero()[0]
        seen = SeenMonsters(*(getattr(table, name)[rows] for name in SeenMonsters._fields))
        delay = self._tuning.reaction / TICKS_PER_SECOND
        return seen._replace(x=seen.x + seen.vx * delay, y=seen.y + seen.vy * delay)
