"""Says what a hero carries, and may lift. They hold one thing at most: a flask or the lantern."""

from components.config import RunConfig
from components.ecs.world import query, resource
from components.hero import Hero
from components.stage import Flask, Light
from data.schema.stage import StageDef
from systems import party
from systems.maths import length


def has_flask(hero: Hero) -> bool:
    return any(flask.carrier is hero for _, flask in query(Flask))


def may_lift_lantern(hero: Hero) -> bool:
    light, rules, (x, y) = resource(Light), resource(StageDef).light, party.position(hero)
    if not rules.circle or light.carrier or resource(RunConfig).anchored or x > rules.circle.right:
        return False
    return not has_flask(hero) and length(light.x - x, light.y - y) <= rules.pour_radius
