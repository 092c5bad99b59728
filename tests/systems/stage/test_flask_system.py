import pytest

from components import Health
from components.ecs.spawn import spawn
from components.events import BlackoutChanged, FlareStarted, FlaskChanged
from components.stage import Flask
from systems import DespawnSystem, FlaskSystem
from systems.stage import lighting


def lay(arena, x=0, y=0):
    arena.game.enter()
    spawn(flask := Flask(x, y, 0))
    return flask


def go_home(arena, hero=0):
    """As near to the lantern as a hero may walk."""
    lantern = arena.rules.light.lantern
    arena.place(max(lantern.x, arena.view.bounds.left), lantern.y, hero)
    arena.play(0.1)


def test_a_flask_is_picked_up_carried_home_and_poured(stage):
    flask, stage.light.oil = lay(stage), 0.2
    stage.run(FlaskSystem)
    stage.place(-100, 30)
    stage.run(FlaskSystem)
    assert (flask.x, flask.y, stage.light.oil) == (-100, 30, 0.2)

    go_home(stage)

    assert [event.what for event in stage.told(FlaskChanged)] == ["taken", "poured"]
    assert stage.light.oil == pytest.approx(0.2 + stage.rules.light.flask, abs=0.01)
    assert not stage.view.flasks() and not stage.told(FlareStarted)


def test_a_hero_carries_one_at_a_time(stage):
    flasks = [lay(stage), lay(stage)]

    stage.run(FlaskSystem, FlaskSystem)

    assert [flask.carrier for flask in flasks] == [stage.view.hero, None]


def test_a_flask_that_nobody_carries_stays_where_it_fell(stage):
    flask = lay(stage, 200, 50)

    stage.repeat(FlaskSystem, 5)

    assert (flask.x, flask.y, flask.carrier) == (200, 50, None)


def test_poured_into_a_full_lantern_it_flares_instead(stage):
    lay(stage)
    stage.run(FlaskSystem)
    stage.light.oil = before = min(1, stage.rules.light.full + 0.01)

    go_home(stage)

    assert stage.told(FlareStarted) == [FlareStarted(0)] and stage.light.oil <= before


def test_it_ends_a_blackout(stage):
    lighting.add_oil(-1)
    lay(stage)
    stage.run(FlaskSystem)

    go_home(stage)

    assert stage.told(BlackoutChanged) == [BlackoutChanged(True), BlackoutChanged(False)]


def test_for_an_anchored_hero_it_drifts_in_and_pours_itself(on_stage):
    arena = on_stage(anchored=True)
    lay(arena, 0, 100)
    arena.light.oil = 0.1

    while not arena.told(FlaskChanged) and arena.game.tick < 600:
        arena.run(FlaskSystem, DespawnSystem)

    assert [event.what for event in arena.told(FlaskChanged)] == ["poured"]
    assert arena.light.oil == pytest.approx(0.1 + arena.rules.light.flask)


def test_in_a_party_a_fallen_hero_drops_it_for_the_other(on_stage):
    pair = on_stage(party=["mage"], revives=False)
    flask = lay(pair, 100)
    pair.place(100, hero=1)
    pair.run(FlaskSystem)
    assert flask.carrier.seat == 1

    pair.of(pair.heroes[1], Health).current = 0
    pair.play(0.1)
    assert flask.carrier is None
    pair.place(100)
    pair.run(FlaskSystem)
    go_home(pair)

    told = [(event.what, event.seat) for event in pair.told(FlaskChanged)]
    assert told == [("taken", 1), ("taken", 0), ("poured", 0)]
