"""Opens a landmark, or asks first."""

import esper

from components.choices import Answer, OfferChoice
from components.combat import ActionContext
from components.ecs.spawn import despawn
from components.ecs.world import resource
from components.events import LandmarkOpened, emit
from components.hero import Hero
from components.loot import Landmark
from data.content import Content
from systems.combat.actions import perform
from systems.feature import ChoiceRules


def open_landmark(hero: Hero, entity: int) -> None:
    landmark = esper.component_for_entity(entity, Landmark)
    despawn(entity)
    emit(LandmarkOpened(landmark.id, landmark.x, landmark.y))
    actions = resource(Content).landmark[landmark.id].do
    perform(actions, ActionContext(hero, f"landmark.{landmark.id}"))


def _answer(hero: Hero, choice: OfferChoice, answer: Answer) -> None:
    if answer.verb == "accept" and esper.entity_exists(choice.entity):
        open_landmark(hero, choice.entity)


OFFER_RULES = ChoiceRules(lambda _, __, answer: answer.verb in ("accept", "leave"), _answer)
