"""Where the lantern lights a circle, heroes lift it, carry it and set it down."""

from components.ecs.tables import Allies
from components.ecs.world import resource
from components.events import LanternMoved, emit
from components.hero import Controls, Hero
from components.stage import Light
from data.schema.stage import CircleDef, StageDef
from systems import party
from systems.stage import carry_rules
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
            if controls.input.interact and carry_rules.may_lift_lantern(hero):
                light.carrier = hero
                emit(LanternMoved("lifted", light.x, light.y, hero.seat))
                return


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
