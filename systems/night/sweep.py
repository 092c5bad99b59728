"""Removes the dead. It is the only system that moves a row."""

import esper

from components.store.crowd import Allies, Monsters, Pickups, Shots
from components.world import only
from systems.system import System


class SweepSystem(System):
    def run(self, tick: int) -> None:
        for table in (only(Allies), only(Monsters), only(Shots), only(Pickups)):
            if table.any_gone:
                for entity in table.sweep():
                    esper.delete_entity(entity)
        esper.clear_dead_entities()
