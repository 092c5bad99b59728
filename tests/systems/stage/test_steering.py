from math import dist

import pytest

from components.stage import MARCHING
from components.units import NEVER
from systems.stage import lighting


@pytest.fixture
def stage(stage):
    stage.view.hero.invulnerable_until = NEVER
    return stage


def pace_of(arena, x, monster="slime"):
    arena.place(-260, 100)
    walker = arena.spawn(monster, x, 100, speed=10, cast_at=0)
    arena.play(1.5)
    return -arena.column("vx", walker) / 10


def test_the_light_slows_ordinary_monsters_and_the_dark_hastens_them(stage):
    rules = stage.rules.light

    assert pace_of(stage, -100) == pytest.approx(rules.lit_pace, abs=0.01)
    assert pace_of(stage, 250) == pytest.approx(rules.dark_pace, abs=0.01)
    assert pace_of(stage, -50, "dread_knight") == pytest.approx(1, abs=0.01)


def test_all_are_faster_in_a_blackout(stage):
    rules = stage.rules.light
    lighting.add_oil(-1)

    assert pace_of(stage, 250) == pytest.approx(rules.dark_pace * rules.blackout_pace, abs=0.01)
    assert rules.blackout_pace > 1


def test_a_drinker_passes_the_hero_by_and_stays_at_the_lantern(stage):
    rules = stage.rules.light
    stage.place(-100, 100)
    leech = stage.spawn("oil_leech", -120, 60, speed=100)

    stage.play(3.3)
    arrived = stage.position(leech)
    stage.play(1)

    assert dist(arrived, (rules.lantern.x, rules.lantern.y)) <= rules.pour_radius
    assert stage.position(leech) == pytest.approx(arrived, abs=1) and stage.light.drinkers == 1


def test_with_no_oil_to_drink_it_turns_on_the_hero(stage):
    leech = stage.spawn("oil_leech", -200)
    lighting.add_oil(-1)

    stage.play(0.5)

    assert stage.position(leech)[0] > -200


@pytest.mark.parametrize("pattern", ["wall", "column", "stampede", "pincer"])
def test_a_formation_marches_straight_to_its_line_and_then_turns_on_the_hero(stage, pattern):
    line = stage.rules.horde.marches[pattern].to
    stage.place(line + 60, -100)
    [marcher] = stage.crowd("slime", 1, line + 20, 100, pattern=pattern)

    while stage.view.column(MARCHING)[0]:
        assert stage.position(marcher)[1] == pytest.approx(100)
        stage.play(1 / 60)
    assert stage.position(marcher)[0] == pytest.approx(line, abs=8)
    stage.play(1)

    assert stage.position(marcher)[1] < 95


def test_a_marcher_breaks_rank_for_a_hero_beside_it(stage):
    stage.place(200, 15)
    stage.crowd("slime", 1, 200, 0, pattern="wall")

    stage.play(0.1)

    assert not stage.view.column(MARCHING)[0]


def test_a_shooter_never_keeps_its_distance_where_no_hero_can_reach_it(stage):
    stage.place(stage.view.bounds.right - 20, 0)
    cultist = stage.spawn("cultist", stage.view.bounds.right + 20, 60, cast_at=0)

    stage.play(3)

    assert stage.position(cultist)[0] < stage.view.bounds.right


def test_a_bosss_arrival_parts_the_crowd(stage):
    above, below = stage.spawn("slime", 100, 10), stage.spawn("slime", 100, -10)

    stage.spawn("hollow_king", 300, 0)
    stage.play(0.3)

    assert stage.position(above)[1] > 25 and stage.position(below)[1] < -25
