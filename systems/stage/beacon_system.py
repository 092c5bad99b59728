"""Heroes light beacons by standing near them, and monsters put them out."""

import numpy as np

from components.areas import Circle
from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.hero import Controls
from components.loot import Landmark
from components.stage import Beacon, Light, Prizes
from components.units import TICKS_PER_SECOND, ticks
from data.schema.stage import StageDef
from systems import party
from systems.maths import length
from systems.stage import lighting
from systems.stats.stat_values import stat
from systems.system import System

CHECK_EVERY = 12


class BeaconSystem(System):
    """It runs before `LandmarkSystem`, so that it sees what the visit key is about to claim."""

    def run(self, tick: int) -> None:
        if resource(RunConfig).anchored:
            _light_by_key(tick)
        if tick % CHECK_EVERY == 2:
            for _, beacon in query(Beacon):
                if beacon.flame:
                    _wear_down(beacon)
                elif resource(Light).oil and not beacon.spent:
                    _kindle(beacon)


def _light_by_key(tick: int) -> None:
    for hero, controls in party.query(Controls):
        if controls.input.interact and tick >= resource(Prizes).beacon_call_at:
            dark = lighting.dark_beacons()
            if dark and resource(Light).oil and not query(Landmark):
                wait = resource(StageDef).beacons.call_seconds
                resource(Prizes).beacon_call_at = tick + ticks(wait)
                lighting.light_beacon(hero, dark[0])


def _kindle(beacon: Beacon) -> None:
    """It loses its progress as fast as it gains it, so a dodge does not start it over."""
    rules = resource(StageDef).beacons
    hero, step = party.nearest(beacon.x, beacon.y), CHECK_EVERY / ticks(rules.seconds)
    x, y = party.position(hero)
    near = length(beacon.x - x, beacon.y - y) <= rules.reach
    beacon.kindling = max(0.0, beacon.kindling + step * (stat(hero, "kindling") if near else -1))
    if beacon.kindling >= 1 - step / 2:
        lighting.light_beacon(hero, beacon)


def _wear_down(beacon: Beacon) -> None:
    rules, monsters = resource(StageDef).beacons, resource(Monsters)
    near = Circle(beacon.x, beacon.y, rules.reach).covers(monsters.x, monsters.y, 0.0)
    wear = min(int(np.count_nonzero(near)) * rules.wear, rules.most_wear)
    worn = wear * CHECK_EVERY / TICKS_PER_SECOND
    if worn >= beacon.flame:
        lighting.put_out(beacon)
    else:
        beacon.flame -= worn
