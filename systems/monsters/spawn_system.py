"""Groups whose warning has run out step onto the field."""

from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.waves import WaveState
from data.content import Content
from systems.monsters import spawning
from systems.system import System


class SpawnSystem(System):
    period, offset = 2, 1

    def run(self, tick: int) -> None:
        """One group at a time, so that a surge costs no hitch."""
        pending = resource(WaveState).pending_spawns
        most = resource(Content).rules.waves.most_monsters
        if pending and pending[0].lands <= tick and resource(Monsters).count < most:
            spawning.spawn_group(pending.popleft().group)
