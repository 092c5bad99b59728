"""Where the lantern lights a circle, heroes lift it, carry it and set it down."""

from components.config import RunConfig
from components.ecs.tables import Allies
from components.ecs.world import query, resource
from components.events import LanternMoved, emit
from components.hero import Controls, Hero
from components.stage import Flask, Light
from data.schema.stage import CircleDef, StageDef
from systems import party
from systems.maths import length
from systems.system import System


class CarryingSystem(System):
    """It runs after `ControlSystem`, and slows the velocity that that set."""

    def run(self, tick: int) -> None:
        if not (circle := resource(StageDef).light.circle):
            return
        light = resource(Light)
        if light.carrier:
            _carry(light, light.carrier, circle, tick)
            return
        for hero, controls in party.query(Controls):
            if controls.input.interact and may_lift(hero):
                light.carrier = hero
                emit(LanternMoved("lifted", light.x, light.y, hero.seat))
                return


def may_lift(hero: Hero) -> bool:
    light, rules, (x, y) = resource(Light), resource(StageDef).light, party.position(hero)
    if not rules.circle or light.carrier or resource(RunConfig).anchored or x > rules.circle.right:
        return False
    has_flask = any(flask.carrier is hero for _, flask in query(Flask))
    return not has_flask and length(light.x - x, light.y - y) <= rules.pour_radius


def _carry(light: Light, hero: Hero, circle: CircleDef, tick: int) -> None:
    """A hero who dashes, falls or walks on past its limit leaves it behind."""
    x, y = party.position(hero)
    if kept := hero in party.standing() and x <= circle.right:
        light.x, light.y = x, y
    if not kept or tick < hero.dash_until or hero.get(Controls).input.interact:
        light.carrier = None
        emit(LanternMoved("set_down", light.x, light.y, hero.seat))
        return
    allies = resource(Allies)
    allies.vx[hero.seat] *= circle.carrier_pace
    allies.vy[hero.seat] *= circle.carrier_pace
