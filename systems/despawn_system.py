"""Removes the dead. It is the only system that moves a row."""

import esper

from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import resource
from systems.system import System


class DespawnSystem(System):
    def run(self, tick: int) -> None:
        for table in (resource(Allies), resource(Monsters), resource(Shots), resource(Pickups)):
            if table.any_dead:
                for entity in table.remove_dead():
                    esper.delete_entity(entity)
        esper.clear_dead_entities()
