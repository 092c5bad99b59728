"""Opening a landmark."""

import esper

from components.events import LandmarkOpened, tell
from components.ground import Landmark
from components.world import only
from data.content import Content
from systems.rules.combat.actions import Firing, perform


def open_landmark(entity: int) -> None:
    landmark = esper.component_for_entity(entity, Landmark)
    esper.delete_entity(entity)
    tell(LandmarkOpened(landmark.id, landmark.x, landmark.y))
    perform(only(Content).landmark[landmark.id].do, Firing(f"landmark.{landmark.id}"))
