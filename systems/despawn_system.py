"""Removes the rows that were marked dead in this tick, and their entities."""

import esper

from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import resource
from systems.system import System


class DespawnSystem(System):
    """It runs last, so that rows stay where they are for the whole tick."""

    def run(self, tick: int) -> None:
        for table in (resource(Allies), resource(Monsters), resource(Shots), resource(Pickups)):
            if table.any_dead:
                for entity in table.remove_dead():
                    esper.delete_entity(entity)
        esper.clear_dead_entities()
