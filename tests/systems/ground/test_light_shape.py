"""Hazards that bend the light, and obstacles that cast shadows."""

import numpy as np
import pytest

from systems.stage import lighting

PILLAR = {"places": [(-180, -22)], "radius": 10, "casts_shadow": True}


def gust(by, **fields):
    return {"lines": [[(-300, 60), (300, 60)]], "radius": 40, "bends_light": by, **fields}


def is_lit(arena, x, y):
    arena.game.enter()
    return bool(lighting.on_lit_ground(np.array([float(x)]), np.array([float(y)]))[0])


def edge(arena, y):
    arena.game.enter()
    x = np.arange(-320.0, 320)
    return x[lighting.on_lit_ground(x, np.full(len(x), float(y)))].max(initial=-320)


def can_be_aimed_at(arena, monster):
    monsters = arena.view.monsters
    return not monsters.unlit[monsters.row_of[monster]]


@pytest.mark.parametrize("by", [-90, 70])
def test_a_hazard_bends_the_front_within_its_band_with_soft_shoulders(ground, by):
    arena = ground(hazard=gust(by))
    arena.play(1.5)

    moved = [edge(arena, y) - arena.view.light.front for y in (60, 100, 20, 135, -60)]

    assert moved == pytest.approx([by, by / 2, by / 2, 0, 0], abs=8)


def test_a_bend_eases_in_and_out_with_its_hazard(ground):
    arena = ground({"waves": True}, hazard=gust(-100, warning=1, rhythm={"every": 9, "lasts": 2}))
    arena.protect()
    while arena.view.hazards()[0].state != "on":
        arena.play(0.05)

    moved = []
    for seconds in (0, 0.5, 1, 1, 1):
        arena.play(seconds)
        moved.append(edge(arena, 60) - arena.view.light.front)

    assert moved == pytest.approx([0, -50, -100, -50, 0], abs=20)


def test_a_bend_hides_a_monster_from_aim(ground):
    arena = ground(hazard=gust(-100))
    arena.place(-250, -100)
    x = arena.view.light.front - 50
    inside, outside = (arena.spawn("slime", x, y, speed=0) for y in (60, -60))

    arena.play(1.5)

    assert not can_be_aimed_at(arena, inside)
    assert can_be_aimed_at(arena, outside)


def test_a_dry_lantern_has_no_light_to_bend(ground):
    arena = ground(hazard=gust(100))
    arena.play(1)

    lighting.add_oil(-1)
    arena.play(1.2)

    assert not is_lit(arena, -300, 60)


def test_a_shadow_widens_away_from_the_lantern(ground):
    arena = ground(obstacle=PILLAR)

    assert is_lit(arena, -200, -22)
    assert not is_lit(arena, -160, -22)
    assert is_lit(arena, -160, -6)
    assert not is_lit(arena, -60, -6)
    assert not is_lit(arena, -60, -40)
    assert is_lit(arena, -60, 5)


def test_an_obstacle_casts_none_unless_it_says_so(ground):
    assert is_lit(ground(obstacle=PILLAR | {"casts_shadow": False}), -160, -22)


def test_a_wall_shades_all_that_is_behind_it(ground):
    arena = ground(obstacle={"lines": [[(-180, -50), (-180, 30)]], "casts_shadow": True})

    assert [is_lit(arena, -150, y) for y in (-80, -50, 0, 40, 70)] == [1, 0, 0, 0, 1]


def test_a_glow_lights_a_monster_in_shadow_but_its_hero_is_in_the_dark(ground):
    arena = ground(obstacle=PILLAR)
    arena.place(-250, 100)
    monster = arena.spawn("slime", -60, -22, speed=0)
    arena.play(0.2)
    assert not can_be_aimed_at(arena, monster)

    arena.place(-110, -22)
    arena.play(0.2)

    assert can_be_aimed_at(arena, monster)
    assert not arena.view.in_light()


def test_a_beacon_lights_a_shadow(ground):
    arena = ground(obstacle=PILLAR)
    beacon = arena.view.beacons()[0]

    beacon.x, beacon.y, beacon.flame = -60, 0, 1

    assert is_lit(arena, -60, -22)


def test_an_anchored_hero_is_never_in_shadow(ground):
    arena = ground({"anchored": True}, obstacle=PILLAR | {"places": [(-200, -11)]})
    arena.place(-120, 0)

    assert not is_lit(arena, -120, 0)
    assert arena.view.in_light()
