import pytest

from components.ecs.spawn import spawn_pooled
from components.units import HALF_WIDTH, NEVER, ticks
from systems import FlareSystem, LightSystem
from systems.stage import lighting


@pytest.fixture
def flaring(stage):
    stage.view.hero.invulnerable_until, stage.light.oil = NEVER, 1
    lighting.pour(stage.view.hero)
    stage.crossing = 2.4 * HALF_WIDTH / stage.rules.light.flare_speed
    return stage


def test_it_kills_chaff_and_stuns_and_lights_the_rest_as_it_reaches_them(flaring):
    near, far = (flaring.spawn("gloomling", x, 100, speed=0) for x in (-250, 300))
    slime = flaring.spawn("slime", 300, -100, health=50, speed=0)

    flaring.play(flaring.crossing / 3)
    assert (flaring.alive(near), flaring.alive(far)) == (False, True)
    flaring.play(flaring.crossing * 2 / 3)

    assert not flaring.alive(far) and not flaring.view.flares()
    assert flaring.has(slime, flaring.rules.light.flare_status) and flaring.is_lit(slime)
    assert flaring.health(slime) == 50


def test_no_chaff_runs_through_it(flaring):
    for x in range(-200, 320, 7):
        flaring.spawn("grave_tick", x, 120, speed=200)

    flaring.play(flaring.crossing)

    assert flaring.view.monsters.count == 0


def test_it_burns_up_monsters_shots_and_spares_the_heroes(flaring):
    for hostile in (0, 1):
        spawn_pooled(flaring.view.shots, 1, 0.0, 0.0, hostile=hostile, until=NEVER)

    flaring.repeat(FlareSystem, flaring.crossing)

    assert flaring.view.shots.dead.tolist() == [0, 1]


def test_the_horde_pauses_from_when_it_has_crossed(flaring):
    while flaring.view.flares():
        flaring.play(1 / 60)

    assert flaring.horde.paused_until == flaring.game.tick + ticks(flaring.rules.horde.pause)


def test_a_monster_that_was_winding_up_stays_lit_as_long_as_the_rest(flaring):
    rules = flaring.rules.light
    archer = flaring.spawn("slime", 300, busy_until=ticks(flaring.crossing + 0.5))
    flaring.repeat(FlareSystem, flaring.crossing)

    flaring.repeat(LightSystem, rules.flare_seconds + rules.revealed_seconds - 0.5)

    assert flaring.is_lit(archer)
