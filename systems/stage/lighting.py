"""Says what is lit, and changes the lantern's oil."""

from math import inf, sqrt
from typing import Any

import numpy as np

from components.areas import Circle
from components.checkpoint import StageCheckpoint
from components.config import RunConfig
from components.ecs.spawn import spawn
from components.ecs.table import Floats, Mask
from components.ecs.world import query, resource
from components.events import BeaconChanged, BlackoutChanged, FlareStarted, emit
from components.ground import Terrain
from components.hero import Hero
from components.run import Clock
from components.stage import Beacon, Flare, Light
from components.units import HALF_WIDTH
from data.content import Content
from data.schema.stage import StageDef
from systems import party
from systems.combat import triggers
from systems.maths import clamp
from systems.stage import light_shape
from systems.stats.stat_values import stat, world_stat

BESIDE_THE_HERO = 24.0
"""A lantern that lights a circle stands this far behind an anchored hero."""


def first_light() -> Light:
    """Returns the lantern as the stage begins with it."""
    rules = resource(StageDef).light
    light = Light(rules.first_oil, 0.0, rules.lantern.x, rules.lantern.y)
    if rules.circle and resource(RunConfig).anchored:
        light.x, light.y = resource(Content).rules.hero.anchor_x - BESIDE_THE_HERO, 0.0
    move_edge(light)
    return light


def saved(light: Light) -> dict[str, Any]:
    """Returns its fields of a `StageCheckpoint`."""
    place = None if light.radius is None else (light.x, light.y)
    return {"oil": light.oil, "lantern": place, "carrier": light.carrier and light.carrier.seat}


def resume(own: StageCheckpoint) -> None:
    light, circle = resource(Light), resource(StageDef).light.circle
    light.oil = own.oil
    if circle and own.lantern and not resource(RunConfig).anchored:
        light.x, light.y = own.lantern
        light.carrier = next((hero for hero in party.heroes() if hero.seat == own.carrier), None)
    move_edge(light)


def move_edge(light: Light, step: float = inf) -> None:
    """Moves the front, or the circle's rim, at most this far toward where the oil puts it."""
    if not (circle := resource(StageDef).light.circle):
        wanted, light.radius = wanted_front(light.oil), None
        light.front = clamp(wanted, light.front - step, light.front + step)
        return
    wanted, radius = _by_oil(light.oil, circle.low_radius, circle.full_radius), light.radius or 0.0
    wanted *= (circle.carried_radius if light.carrier else 1) if light.oil else 0
    light.radius = clamp(wanted, radius - step, radius + step)
    light.front = light.x + light.radius


def wanted_front(oil: float) -> float:
    """Returns where this much oil puts the front. An anchored hero's ground is always lit."""
    rules = resource(StageDef).light
    front = _by_oil(oil, rules.low_front, rules.full_front) if oil else -HALF_WIDTH
    if resource(RunConfig).anchored:
        return max(front, resource(Content).rules.hero.anchor_x + rules.glow)
    return front


def _by_oil(oil: float, low: float, full: float) -> float:
    """The light falls back faster as the oil runs out."""
    return low + (full - low) * sqrt(min(1.0, oil / resource(StageDef).light.full))


def in_lantern_light(x: Floats, y: Floats) -> Mask:
    terrain = resource(Terrain) if resource(StageDef).obstacles else None
    return light_shape.covers(resource(Light), terrain, x, y)


def on_lit_ground(x: Floats, y: Floats) -> Mask:
    """Returns which points the lantern or a beacon lights. Heroes' glows do not count."""
    lit = in_lantern_light(x, y)
    for _, beacon in query(Beacon):
        if beacon.flame:
            lit |= Circle(beacon.x, beacon.y, resource(StageDef).beacons.radius).covers(x, y, 0.0)
    return lit


def glow_radius(hero: Hero) -> float:
    """Returns how far the light that the hero carries reaches."""
    return resource(StageDef).light.glow * stat(hero, "glow")


def is_in_light(hero: Hero) -> bool:
    """As `on_lit_ground`, but it is asked so often that it avoids numpy where it can."""
    if resource(RunConfig).anchored:
        return True
    (x, y), light, stage = party.position(hero), resource(Light), resource(StageDef)
    for _, beacon in query(Beacon):
        dx, dy, reach = x - beacon.x, y - beacon.y, stage.beacons.radius
        if beacon.flame and dx * dx + dy * dy <= reach * reach:
            return True
    if light.bends is None:
        if not light_shape.within_edge(light, x, y):
            return False
        if not stage.obstacles or resource(Terrain).shadow_casters is None:
            return True
    return bool(in_lantern_light(np.array([x]), np.array([y]))[0])


def add_oil(amount: float) -> None:
    """Begins a blackout if it leaves the lantern dry, and ends one if it does not."""
    light = resource(Light)
    light.oil = clamp(light.oil + amount, 0.0, 1.0)
    if light.oil and light.dry_since is not None:
        light.dry_since = None
        emit(BlackoutChanged(began=False))
    elif not light.oil and light.dry_since is None:
        light.dry_since, light.rescued = resource(Clock).tick, False
        for _, beacon in query(Beacon):
            put_out(beacon)
        triggers.queue_for_party("blackout")
        emit(BlackoutChanged(began=True))


def pour(hero: Hero) -> None:
    """Empties a flask into the lantern. A full one flares instead."""
    light, rules = resource(Light), resource(StageDef).light
    triggers.queue_event(hero, "pour")
    if light.oil < rules.full:
        add_oil(rules.flask)
    else:
        flare(hero)


def flare(hero: Hero) -> None:
    light = resource(Light)
    centre = (light.x, light.y) if resource(StageDef).light.circle else None
    spawn(Flare(hero, resource(Clock).tick, 0.0 if centre else -HALF_WIDTH, centre))
    triggers.queue_for_party("flare")
    emit(FlareStarted(hero.seat))


def dark_beacons() -> list[Beacon]:
    """Returns those that could be lit."""
    return [beacon for _, beacon in query(Beacon) if not (beacon.flame or beacon.spent)]


def light_beacon(hero: Hero, beacon: Beacon) -> None:
    beacon.flame, beacon.kindling = 1.0, 0.0
    triggers.queue_event(hero, "beacon")
    emit(BeaconChanged(True, beacon.x, beacon.y))


def put_out(beacon: Beacon) -> None:
    if beacon.flame:
        beacon.flame, beacon.spent = 0.0, not world_stat("relighting")
        emit(BeaconChanged(False, beacon.x, beacon.y))
