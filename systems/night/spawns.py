"""Groups whose warning has run out step onto the field."""

from components.run import Night
from components.store.crowd import Monsters
from components.world import only
from data.content import Content
from systems.rules.night import spawning
from systems.system import System


class SpawnSystem(System):
    period, offset = 2, 1

    def run(self, tick: int) -> None:
        """One group at a time, so that a surge costs no hitch."""
        warned, most = only(Night).warned, only(Content).rules.waves.most_monsters
        if warned and warned[0].lands <= tick and only(Monsters).count < most:
            spawning.spawn(warned.popleft().group)
