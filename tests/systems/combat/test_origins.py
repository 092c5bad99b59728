import pytest

from components.events import SkillCast
from data.schema.shapes import Beam, Nova
from game.testing import Arena, edited


def arena_with(content, origin, shape=None, **config):
    changes = {"origin": origin, "shape": shape or Nova(kind="nova")}
    return Arena(edited(content, {"skill.sunbeam": changes}), **config)


def starts(arena):
    arena.cast("sunbeam", at=arena.spawn("slime", 50, 20))
    return [(cast.x, cast.y) for cast in arena.told(SkillCast)]


def test_lights_are_the_lantern_and_the_lit_beacons(content):
    arena = arena_with(content, "lights", stage="open_field")
    light, beacon = arena.view.light, arena.view.beacons()[1]
    beacon.flame = 1

    assert starts(arena) == [(light.x, light.y), (beacon.x, beacon.y)]


def test_the_lantern_leaves_beacons_out(content):
    arena = arena_with(content, "lantern", stage="open_field")
    arena.view.beacons()[1].flame = 1

    assert starts(arena) == [(arena.view.light.x, arena.view.light.y)]


def test_the_lights_edge_is_level_with_the_caster(content):
    arena = arena_with(content, "light_edge", stage="open_field")
    arena.view.position.y = -40

    assert starts(arena) == [(arena.view.light.front, -40)]


def test_a_siege_has_a_lantern(content):
    arena = arena_with(content, "lights", mode="siege")

    assert starts(arena) == [arena.position(arena.view.siege.lantern)]


@pytest.mark.parametrize(("origin", "place"), [("lantern", (0, 0)), ("light_edge", (50, 20))])
def test_with_no_light_the_caster_or_the_target_stands_in(content, origin, place):
    assert starts(arena_with(content, origin)) == [place]


@pytest.mark.parametrize(("y", "length"), [(60, 60), (140, 100)])
def test_a_tether_runs_from_where_it_started_to_its_caster(content, y, length):
    arena = arena_with(content, "caster", Beam(kind="beam", length=100, seconds=2, tether=True))
    arena.cast("sunbeam")
    arena.view.position.y = y

    arena.play(0.1)

    assert arena.view.beams()[0].area[:5] == pytest.approx((0, 0, length, 0, 1))
