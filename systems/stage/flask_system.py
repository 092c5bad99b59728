"""Heroes pick flasks up, carry them home and pour them. For an anchored party they drift in."""

from components.config import RunConfig
from components.ecs.spawn import despawn
from components.ecs.world import query, resource
from components.events import FlaskChanged, emit
from components.hero import Hero
from components.stage import Flask, Light
from components.units import TICKS_PER_SECOND
from data.content import Content
from data.schema.stage import StageDef
from systems import party
from systems.loot import reach
from systems.maths import length, unit
from systems.stage import carry_rules, lighting
from systems.system import System


class FlaskSystem(System):
    period, offset = 2, 0

    def run(self, tick: int) -> None:
        rules, anchored = resource(StageDef).light, resource(RunConfig).anchored
        light = resource(Light)
        for entity, flask in query(Flask):
            if flask.carrier and flask.carrier not in party.standing():
                flask.carrier = None
                flask.x, flask.y = reach.prize_place(flask.x, flask.y)
            if anchored:
                _drift(flask, self.period / TICKS_PER_SECOND)
            elif flask.carrier:
                flask.x, flask.y = party.position(flask.carrier)
            elif hero := _taker(flask):
                flask.carrier = hero
                emit(FlaskChanged("taken", flask.x, flask.y, hero.seat))
            home = length(flask.x - light.x, flask.y - light.y) <= rules.pour_radius
            if home and (anchored or flask.carrier or light.carrier):
                hero = flask.carrier or light.carrier or party.standing()[0]
                despawn(entity)
                emit(FlaskChanged("poured", flask.x, flask.y, hero.seat))
                lighting.pour(hero)


def _drift(flask: Flask, seconds: float) -> None:
    lantern, step = resource(Light), resource(Content).rules.loot.drift * seconds
    dx, dy = unit(lantern.x - flask.x, lantern.y - flask.y)
    flask.x, flask.y = flask.x + dx * step, flask.y + dy * step


def _taker(flask: Flask) -> Hero | None:
    """A hero carries one at a time, and none with the lantern."""
    for hero in party.standing():
        x, y = party.position(hero)
        near = length(flask.x - x, flask.y - y) <= resource(Content).rules.loot.visit_radius
        if near and not carry_rules.has_flask(hero) and resource(Light).carrier is not hero:
            return hero
    return None
