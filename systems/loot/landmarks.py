"""Opening a landmark."""

import esper

from components.ecs.world import resource
from components.events import LandmarkOpened, emit
from components.loot import Landmark
from data.content import Content
from systems.combat.actions import ActionContext, perform


def open_landmark(entity: int) -> None:
    landmark = esper.component_for_entity(entity, Landmark)
    esper.delete_entity(entity)
    emit(LandmarkOpened(landmark.id, landmark.x, landmark.y))
    perform(resource(Content).landmark[landmark.id].do, ActionContext(f"landmark.{landmark.id}"))
