"""Brings the chests and the merchant of a wave into the pause after it."""

import esper

from components.choices import OfferChoice, PendingChoices
from components.ecs.world import query, resource
from components.loot import Landmark
from components.run import Clock
from data.content import Content
from systems import party
from systems.loot import landmarks


def gather_landmarks() -> None:
    """The first hero opens each. A bargain is offered once, and leaves if it is declined."""
    hero = party.leader()
    for entity, landmark in list(query(Landmark)):
        kind = resource(Content).landmark[landmark.id]
        if landmark.prize or not kind.opens_choice or not esper.entity_exists(entity):
            continue
        if kind.asks:
            hero.get(PendingChoices).offers.append(OfferChoice(landmark.id, entity))
            landmark.until = resource(Clock).tick
        else:
            landmarks.open_landmark(hero, entity)
