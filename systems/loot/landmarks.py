"""Puts landmarks on the field, and opens them."""

from collections.abc import Iterable

import esper

from components.checkpoint import SavedLandmark
from components.choices import Answer, OfferChoice
from components.combat import ActionContext
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.spawn import despawn, spawn
from components.ecs.world import query_live, resource
from components.events import LandmarkAppeared, LandmarkOpened, emit
from components.hero import Hero, HeroBounds
from components.legacy import LegacyRules
from components.loot import Landmark
from components.run import Clock, FieldRules
from components.units import HALF_DEPTH, NEVER, ticks
from data.content import Content
from systems import party
from systems.combat.actions import perform
from systems.feature import ChoiceRules
from systems.loot import reach
from systems.maths import clamp

MARGIN = 25.0
"""Landmarks keep this far from the edges of the heroes' ground."""
_DEPTH = HALF_DEPTH - MARGIN


def place_landmark(name: str, x: float, y: float) -> None:
    """One with a time limit comes a short walk from the nearest hero. If it is on the field
    already, it stays longer instead."""
    content, tick = resource(Content), resource(Clock).tick
    seconds = content.landmark[name].seconds
    if seconds:
        x, y = _near_hero(*party.position(party.nearest(x, y)))
    until = tick + ticks(seconds) if seconds and not resource(FieldRules).landmarks_wait else NEVER
    present = dict(query_live(Landmark))
    same = next((one for one in present.values() if one.id == name and not one.prize), None)
    if seconds and same:
        same.start, same.until = tick, until
        emit(LandmarkAppeared(name, same.x, same.y))
        return
    # Those that a stage has placed never make room.
    passing = [entity for entity, one in present.items() if not (one.prize and one.until == NEVER)]
    if len(passing) >= content.rules.loot.most_landmarks:
        despawn(passing[0])
    y = clamp(y, -_DEPTH, _DEPTH)
    if not resource(LegacyRules).landmarks_out_of_reach:
        x = max(x, resource(HeroBounds).left)
    if not resource(LegacyRules).landmarks_overlap:
        x, y = _free_place(x, y, list(present.values()))
    if x <= resource(FieldRules).landmarks_to or resource(RunConfig).anchored:
        x, y = reach.clear_of_obstacles(x, y)
    spawn(Landmark(name, x, y, tick, until))
    emit(LandmarkAppeared(name, x, y))


def _near_hero(hero_x: float, hero_y: float) -> tuple[float, float]:
    rng, bounds = resource(RngStreams).shop, resource(HeroBounds)
    x = clamp(hero_x - rng.between(0, 3 * MARGIN), bounds.left + MARGIN, bounds.right - MARGIN)
    return x, hero_y + rng.between(2, 4) * MARGIN * (-1 if hero_y > 0 else 1)


def _free_place(x: float, y: float, others: list[Landmark]) -> tuple[float, float]:
    """Returns the nearest place that is clear of the others, once all have drifted in."""
    bounds, gap = resource(HeroBounds), 2 * resource(Content).rules.loot.visit_radius
    edge = resource(FieldRules).landmarks_to

    def clear(x: float, y: float) -> bool:
        return all(
            abs(min(x, edge) - (o.x if o.prize else min(o.x, edge))) >= gap or abs(y - o.y) >= gap
            for o in others
        )

    steps = sorted(((i, j) for i in range(-4, 5) for j in range(-4, 5)), key=_steps_away)
    places = ((min(x, edge) + i * gap if i else x, y + j * gap) for i, j in steps)
    inside = (p for p in places if abs(p[1]) <= _DEPTH and p[0] >= min(x, bounds.left + MARGIN))
    return next((place for place in inside if clear(*place)), (x, y))


def _steps_away(step: tuple[int, int]) -> int:
    return step[0] * step[0] + step[1] * step[1]


def open_landmark(hero: Hero, entity: int) -> None:
    landmark = esper.component_for_entity(entity, Landmark)
    despawn(entity)
    emit(LandmarkOpened(landmark.id, landmark.x, landmark.y))
    actions = resource(Content).landmark[landmark.id].do
    perform(actions, ActionContext(hero, f"landmark.{landmark.id}"))


def saved(prizes: bool) -> tuple[SavedLandmark, ...]:
    """Returns the prizes that are on the field, or all the other landmarks."""
    return tuple(
        (one.id, one.x, one.y, None if one.until == NEVER else one.until)
        for _, one in query_live(Landmark)
        if one.prize == prizes
    )


def restore(landmarks: Iterable[SavedLandmark], prizes: bool) -> None:
    tick = resource(Clock).tick
    for name, x, y, until in landmarks:
        if name in resource(Content).landmark:
            spawn(Landmark(name, x, y, tick, until or NEVER, touched=True, prize=prizes))


def _answer(hero: Hero, choice: OfferChoice, answer: Answer) -> None:
    if answer.verb == "accept" and esper.entity_exists(choice.entity):
        open_landmark(hero, choice.entity)


OFFER_RULES = ChoiceRules(lambda _, __, answer: answer.verb in ("accept", "leave"), _answer)
