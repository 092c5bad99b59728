"""Says what is lit, and changes the lantern's oil."""

from math import sqrt

import numpy as np

from components.areas import Circle
from components.config import RunConfig
from components.ecs.spawn import spawn
from components.ecs.table import Floats, Mask
from components.ecs.world import query, resource
from components.events import BeaconChanged, BlackoutChanged, FlareStarted, emit
from components.hero import Hero
from components.run import Clock
from components.stage import Beacon, Flare, Light
from components.units import HALF_WIDTH
from data.content import Content
from data.schema.stage import StageDef
from systems import party
from systems.combat import triggers
from systems.maths import clamp


def wanted_front(oil: float) -> float:
    """Returns where this much oil puts the front. It falls back faster as the oil runs out.
    An anchored hero's ground is always lit."""
    rules = resource(StageDef).light
    front = rules.low_front + (rules.full_front - rules.low_front) * sqrt(
        min(1.0, oil / rules.full)
    )
    front = front if oil else -HALF_WIDTH
    if resource(RunConfig).anchored:
        return max(front, resource(Content).rules.hero.anchor_x + rules.glow)
    return front


def on_lit_ground(x: Floats, y: Floats) -> Mask:
    """Returns which points the lantern or a beacon lights. Heroes' glows do not count."""
    lit: Mask = x <= resource(Light).front
    for _, beacon in query(Beacon):
        if beacon.flame:
            lit |= Circle(beacon.x, beacon.y, resource(StageDef).beacons.radius).covers(x, y, 0.0)
    return lit


def is_in_light(hero: Hero) -> bool:
    x, y = party.position(hero)
    return x <= resource(Light).front or bool(on_lit_ground(np.array([x]), np.array([y]))[0])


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
    rules = resource(StageDef).light
    triggers.queue_event(hero, "pour")
    if resource(Light).oil < rules.full:
        add_oil(rules.flask)
        return
    spawn(Flare(hero, resource(Clock).tick, -HALF_WIDTH))
    triggers.queue_for_party("flare")
    emit(FlareStarted(hero.seat))


def light_beacon(hero: Hero, beacon: Beacon) -> None:
    beacon.flame, beacon.kindling = 1.0, 0.0
    triggers.queue_event(hero, "beacon")
    emit(BeaconChanged(True, beacon.x, beacon.y))


def put_out(beacon: Beacon) -> None:
    if beacon.flame:
        beacon.flame = 0.0
        emit(BeaconChanged(False, beacon.x, beacon.y))
