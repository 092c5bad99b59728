"""Chests, altars and the merchant come, wait, and open to the hero."""

import esper

from components.choices import Menus, OfferChoice
from components.config import RunConfig
from components.dice import Dice
from components.ground import Landmark
from components.hero import Hero
from components.run import Night
from components.world import TICKS_PER_SECOND, each, only, ticks
from data.content import Content
from systems.rules import vitals
from systems.rules.maths import length
from systems.rules.night import drops, visits
from systems.system import System


class LandmarkSystem(System):
    def run(self, tick: int) -> None:
        if tick % TICKS_PER_SECOND == 7:
            _wander_in(tick)
        asked = only(Hero).input.interact
        for entity, landmark in list(each(Landmark)):
            if tick >= landmark.until:
                esper.delete_entity(entity)
            elif esper.entity_exists(entity) and _reached(landmark, asked):
                asked = False
                if only(Content).landmark[landmark.id].asks:
                    only(Menus).waiting.append(OfferChoice(landmark.id, entity))
                else:
                    visits.open_landmark(entity)


def _wander_in(tick: int) -> None:
    due = only(Night).visits
    for name, landmark in only(Content).landmark.items():
        if not landmark.every or due.get(name, 0) > tick:
            continue
        span, turn = ticks(landmark.every), 0
        if name in due:
            drops.place(name, *vitals.place())
            turn = due[name] // span + 1
        due[name] = int((turn + only(Dice).stream(name, turn).between(0.15, 0.95)) * span)


def _reached(landmark: Landmark, asked: bool) -> bool:
    content = only(Content)
    rules, kind = content.rules, content.landmark[landmark.id]
    if only(RunConfig).anchored:
        return asked or not (kind.asks or kind.seconds)
    if landmark.x > only(Hero).right - drops.MARGIN:
        landmark.x -= rules.loot.drift / TICKS_PER_SECOND
    x, y = vitals.place()
    was = landmark.touched
    landmark.touched = length(landmark.x - x, landmark.y - y) <= rules.loot.visit_radius
    return landmark.touched and not was
