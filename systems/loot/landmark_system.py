"""Chests, altars and the merchant appear, drift to the heroes' ground, and open when visited."""

import esper

from components.choices import OfferChoice, PendingChoices
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.spawn import despawn
from components.ecs.world import query, resource
from components.hero import Controls, Hero, HeroBounds
from components.loot import Landmark, LandmarkTimers
from components.run import FieldRules
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from systems import feature, party
from systems.loot import landmarks, reach
from systems.maths import length, unit
from systems.system import System

COMES_BETWEEN = 0.15, 0.95
"""The part of each span in which a landmark with `every` comes."""


class LandmarkSystem(System):
    def run(self, tick: int) -> None:
        if tick % TICKS_PER_SECOND == 7:
            _place_due(tick)
        if not (standing := list(query(Landmark))):
            return
        content, anchored = resource(Content), resource(RunConfig).anchored
        asking = [hero for hero, controls in party.query(Controls) if controls.input.interact]
        for entity, landmark in standing:
            if tick >= landmark.until:
                despawn(entity)
            if not esper.entity_exists(entity):
                continue
            if not (anchored or landmark.prize):
                _drift(landmark)
            if not (hero := _called_by(landmark, asking) if anchored else _stepped_on_by(landmark)):
                continue
            asking = [other for other in asking if other is not hero]
            if content.landmark[landmark.id].asks:
                hero.get(PendingChoices).offers.append(OfferChoice(landmark.id, entity))
            else:
                landmarks.open_landmark(hero, entity)


def _drift(landmark: Landmark) -> None:
    """It goes left, round obstacles, and on past its usual place if one stands there."""
    x, y, left = landmark.x, landmark.y, resource(HeroBounds).left
    step = resource(Content).rules.loot.drift / TICKS_PER_SECOND
    is_home = x <= resource(FieldRules).landmarks_to
    if is_home and (x - step < left or reach.clear_of_obstacles(x, y) == (x, y)):
        return
    way_x, way_y = unit(*feature.way_round(x, y, min(left - x, -1.0), 0.0))
    landmark.x, landmark.y = x + way_x * step, y + way_y * step


def _place_due(tick: int) -> None:
    due = resource(LandmarkTimers).due
    for name, landmark in resource(Content).landmark.items():
        if not landmark.every or due.get(name, 0) > tick:
            continue
        span, turn = ticks(landmark.every), 0
        if name in due:
            landmarks.place_landmark(name, *party.position(party.standing()[0]))
            turn = due[name] // span + 1
        share = resource(RngStreams).stream(name, turn).between(*COMES_BETWEEN)
        due[name] = int((turn + share) * span)


def _called_by(landmark: Landmark, asking: list[Hero]) -> Hero | None:
    """An anchored hero opens chests at once, and the rest by a key."""
    kind = resource(Content).landmark[landmark.id]
    if asking:
        return asking[0]
    return None if kind.asks or kind.seconds or landmark.prize else party.standing()[0]


def _stepped_on_by(landmark: Landmark) -> Hero | None:
    radius, was_touched = resource(Content).rules.loot.visit_radius, landmark.touched
    for hero in party.standing():
        x, y = party.position(hero)
        if length(landmark.x - x, landmark.y - y) <= radius:
            landmark.touched = True
            return None if was_touched else hero
    landmark.touched = False
    return None
