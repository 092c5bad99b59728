"""The pack words that only a stage gives a meaning to."""

from components.combat import ActionContext
from components.ecs.spawn import despawn
from components.ecs.world import query, resource
from components.events import FlaskChanged, emit
from components.stage import Beacon, Flare, Flask, Light
from data.schema.stage import StageDef
from systems.feature import Words
from systems.stage import carry_rules, lighting, prizes


def _gain_flasks(amount: float, context: ActionContext) -> None:
    for _ in range(min(int(amount), resource(StageDef).prizes.most_flasks)):
        prizes.drop_flask()
    if amount < 0:
        for entity, flask in query(Flask):
            if flask.carrier is context.hero:
                flask.carrier = None
                despawn(entity)
                emit(FlaskChanged("broke", flask.x, flask.y, context.hero.seat))


def _gain_beacons(amount: float, context: ActionContext) -> None:
    burning = [beacon for _, beacon in query(Beacon) if beacon.flame]
    changed = burning if amount < 0 else lighting.dark_beacons()
    for beacon in changed[: int(abs(amount))]:
        if amount < 0:
            lighting.put_out(beacon)
        elif resource(Light).oil:
            lighting.light_beacon(context.hero, beacon)


def _gain_flares(amount: float, context: ActionContext) -> None:
    """Not while one is crossing the field, so that a flare's own triggers cannot breed them."""
    if amount > 0 and not query(Flare):
        lighting.flare(context.hero)


WORDS = Words(
    conditions={
        "in_light": lambda hero, wanted: lighting.is_in_light(hero) == wanted,
        "carrying": lambda hero, wanted: carry_rules.has_flask(hero) == wanted,
        "blackout": lambda _, wanted: (not resource(Light).oil) == wanted,
        "oil_below": lambda _, share: resource(Light).oil < share,
        "oil_at_least": lambda _, share: resource(Light).oil >= share,
    },
    measures={
        "oil": lambda _: resource(Light).oil,
        "beacons": lambda _: sum(beacon.flame > 0 for _, beacon in query(Beacon)),
    },
    gains={
        "oil": lambda amount, _: lighting.add_oil(amount),
        "flasks": _gain_flasks,
        "beacons": _gain_beacons,
        "flares": _gain_flares,
    },
)
