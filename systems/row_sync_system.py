"""Removes the row of any creature that was deleted through esper rather than by `despawn`."""

import esper
import numpy as np

from components.ecs.handles import Health
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from systems.system import System


class RowSyncSystem(System):
    """It runs first, before any system holds a row."""

    def run(self, tick: int) -> None:
        allies, monsters = resource(Allies), resource(Monsters)
        # esper has no public count, and a query would list the whole crowd on every tick.
        if len(esper._components[Health]) == allies.count + monsters.count:
            return
        for table in (allies, monsters):
            exists = np.array([*map(esper.entity_exists, table.entity.tolist())], np.bool_)
            table.mark_dead((~exists).nonzero()[0])
            for entity in filter(esper.entity_exists, table.remove_dead()):
                esper.delete_entity(entity, immediate=True)
