"""Chests, altars and the merchant drift to the hero's ground, wait, and open to the hero."""

import esper

from components.choices import OfferChoice, PendingChoices
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.world import query, resource
from components.hero import Hero
from components.loot import Landmark
from components.units import TICKS_PER_SECOND, ticks
from components.waves import WaveState
from data.content import Content
from data.schema import loot
from systems.combat import hero_health
from systems.loot import drops, landmarks
from systems.maths import length
from systems.system import System


class LandmarkSystem(System):
    def run(self, tick: int) -> None:
        if tick % TICKS_PER_SECOND == 7:
            _wander_in(tick)
        if not (standing := list(query(Landmark))):
            return
        content, hero, place = resource(Content), resource(Hero), hero_health.place()
        asked, anchored = hero.input.interact, resource(RunConfig).anchored
        kinds, loot, edge = content.landmark, content.rules.loot, hero.right - drops.MARGIN
        stride, radius = loot.drift / TICKS_PER_SECOND, loot.visit_radius
        for entity, landmark in standing:
            if tick >= landmark.until:
                esper.delete_entity(entity)
            if not esper.entity_exists(entity):
                continue
            if not anchored and landmark.x > edge:
                landmark.x -= stride
            if _called(kinds[landmark.id], asked) if anchored else _met(landmark, place, radius):
                asked = False
                if kinds[landmark.id].asks:
                    resource(PendingChoices).waiting.append(OfferChoice(landmark.id, entity))
                else:
                    landmarks.open_landmark(entity)


def _wander_in(tick: int) -> None:
    due = resource(WaveState).visits
    for name, landmark in resource(Content).landmark.items():
        if not landmark.every or due.get(name, 0) > tick:
            continue
        span, turn = ticks(landmark.every), 0
        if name in due:
            drops.place(name, *hero_health.place())
            turn = due[name] // span + 1
        due[name] = int((turn + resource(RngStreams).stream(name, turn).between(0.15, 0.95)) * span)


def _called(kind: loot.LandmarkDef, asked: bool) -> bool:
    """An anchored hero opens chests at once, and the rest by a key."""
    return asked or not (kind.asks or kind.seconds)


def _met(landmark: Landmark, place: tuple[float, float], radius: float) -> bool:
    """It opens as the hero steps onto it."""
    was = landmark.touched
    landmark.touched = length(landmark.x - place[0], landmark.y - place[1]) <= radius
    return landmark.touched and not was
