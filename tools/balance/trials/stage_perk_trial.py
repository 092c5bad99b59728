"""The trials of perks that use a stage. A hero who is overrun runs no errands, so the light is
moved about them instead, in the shares of time that whole runs show."""

from typing import Any, ClassVar

from components.ecs.spawn import remove_all, spawn
from components.ecs.world import query
from components.stage import Beacon, Flask, Light
from components.units import HALF_DEPTH, HALF_WIDTH
from data.schema.ground import BreakableDef, HazardDef, ObstacleDef
from data.schema.points import Point
from game import Content, Run
from game.testing import Arena, edited
from systems.ground import placing
from systems.stage import lighting
from tools.balance.trials.perk_trial import PerkTrial

TRIP = 20
"""Seconds from one flask to the next. It is poured at 0."""
DARK, CARRYING_FROM, BEACON_AT = (11, 18), 16, 14
TRIPS_TO_A_FLARE = 7
MOST_OIL = 0.68
LIGHT_AHEAD = 60.0
"""How far the front is from the hero, on one side or the other."""
SPACING, PILLAR, PUDDLE = 80, 5.0, 30.0
"""Pillars and puddles each leave a hero near or in one on about two fifths of the ground."""


class LightPerkTrial(PerkTrial):
    kind = "Vigil"
    setting = "light"
    beat = 1.75
    life = TRIP
    share_of_fights = 0.8
    ground: ClassVar[dict[str, Any]] = {"obstacles": {}, "hazards": {}, "breakables": {}}

    def _arena(self, content: Content, **config: Any) -> Arena:
        name = content.mode[content.rules.defaults.mode].stage or next(iter(content.stage))
        stage = content.stage[name]
        burn = stage.light.flask / TRIP
        still = {"burn": burn, "front_speed": 0, "pour_radius": 0, "dark_pace": 1, "lit_pace": 1}
        changes = {
            "light": stage.light.model_copy(update=still),
            "beacons": stage.beacons.model_copy(update={"radius": 0, "reach": 0}),
            "hardest_hit": {},
            "landmarks": (),
            **self.ground,
        }
        arena = super()._arena(edited(content, {f"stage.{name}": changes}), stage=name, **config)
        arena.the(Light).oil = MOST_OIL - burn * self._moment(arena, TRIP)
        for _, beacon in query(Beacon)[:1]:
            beacon.x, beacon.y, beacon.flame = 0, 0, 1
        return arena

    def _direct(self, arena: Arena) -> None:
        hero, (x, y), moment = arena.view.hero, arena.position(), self._moment(arena, TRIP)
        arena.the(Light).front = x + LIGHT_AHEAD * (-1 if DARK[0] <= moment < DARK[1] else 1)
        if moment >= CARRYING_FROM and not query(Flask):
            spawn(Flask(x, y, arena.game.tick, hero))
        if moment == 0:
            remove_all(Flask)
            lighting.pour(hero)
        if self._moment(arena, TRIP * TRIPS_TO_A_FLARE) == TRIP:
            lighting.flare(hero)
        for _, beacon in query(Beacon)[1:2]:
            if moment == BEACON_AT:
                beacon.x, beacon.y = x, y
                lighting.light_beacon(hero, beacon)
            elif moment == BEACON_AT - TRIP / 2:
                lighting.put_out(beacon)

    def _non_combat_gains(self, run: Run) -> dict[str, float]:
        light = run.view.light
        return super()._non_combat_gains(run) | {"oil": light.oil if light else 0}


class HealingPerkTrial(LightPerkTrial):
    """The hero is worn down slowly, so that healing has time to count, under a stage's ceilings."""

    kind = "Attrition"
    setting = "attrition"
    beat = 2.5
    life = 27
    share_of_fights = 0.6

    def _direct(self, arena: Arena) -> None:
        arena.the(Light).front, arena.the(Light).oil = HALF_WIDTH, MOST_OIL


def _lattice(offset: float) -> tuple[Point, ...]:
    """Points all over the field, apart from the lantern's edge."""
    columns = range(SPACING - int(HALF_WIDTH), int(HALF_WIDTH) - SPACING // 2, SPACING)
    rows = range(SPACING // 3 - int(HALF_DEPTH), int(HALF_DEPTH), SPACING)
    return tuple(Point.model_construct(x=x + offset, y=y + offset) for x in columns for y in rows)


_PILLARS = ObstacleDef.model_construct(sprite="", places=_lattice(0), radius=PILLAR)
_PUDDLES = HazardDef.model_construct(places=_lattice(-SPACING / 2), radius=PUDDLE, warning=0)


class GroundPerkTrial(LightPerkTrial):
    """Among pillars and harmless puddles, with something to break on each trip."""

    kind = "Thicket"
    setting = "ground"
    ground = {
        "obstacles": {"pillars": _PILLARS},
        "hazards": {"puddles": _PUDDLES},
        "breakables": {"crate": BreakableDef.model_construct(sprite="")},
    }

    def _direct(self, arena: Arena) -> None:
        super()._direct(arena)
        if self._moment(arena, TRIP) == TRIP / 4:
            placing.add_breakable("crate", 0, *arena.position(), hits=1)
