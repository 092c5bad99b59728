"""Takes the party down the road that was chosen."""

import numpy as np

from components.acts import Acts
from components.combat import CombatQueues, GroundEffect, LastingBeam, Telegraph
from components.ecs.spawn import despawn, remove_all
from components.ecs.tables import Monsters, Pickups, Shots
from components.ecs.world import query, resource
from components.events import ActStarted, emit
from components.loot import Landmark
from components.units import ticks
from components.waves import WaveState
from data.content import Content
from systems import feature, party
from systems.acts import travel
from systems.combat.actions import perform_for_party
from systems.draft import openings
from systems.hero import creation
from systems.loot import landmarks
from systems.stats import stat_sheet
from systems.system import System


class RoadSystem(System):
    def run(self, tick: int) -> None:
        acts = resource(Acts)
        if not (road := acts.chosen):
            return
        acts.chosen = None
        _clear_field()
        for one in feature.active():
            one.leave_stage()
        travel.begin_act(road)
        for one in feature.active():
            one.enter_stage()
        for hero in party.heroes():
            stat_sheet.rebuild(hero)
            creation.move_to_start(hero)
        if road.prize:
            perform_for_party(resource(Content).landmark[road.prize].do, f"landmark.{road.prize}")
        resource(WaveState).next_wave_at = tick + ticks(resource(Content).rules.waves.rest_seconds)
        emit(ActStarted(len(acts.begun), road.stage))
        openings.announce_act()


def _clear_field() -> None:
    """The drops and chests that were won go along, and all else stays behind."""
    for table in (resource(Monsters), resource(Shots)):
        table.mark_dead(np.arange(table.count))
    remove_all(Telegraph, GroundEffect, LastingBeam)
    resource(WaveState).pending_spawns.clear()
    resource(CombatQueues).casts.clear()
    resource(Pickups).pulled[:] = 1
    for entity, landmark in query(Landmark):
        kind = resource(Content).landmark[landmark.id]
        if landmark.prize or kind.asks or kind.seconds:
            despawn(entity)
        else:
            landmarks.open_landmark(party.leader(), entity)
