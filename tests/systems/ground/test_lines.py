"""Beams and charges among obstacles."""

import pytest

from components.events import SkillCast
from data.schema import shapes

PILLAR = {"places": [(40, 0)], "radius": 10, "stops_beams": True}
SWEEP = shapes.Beam(
    kind="beam", length=300, width=10, seconds=1, interval=0.05, sweep=80, direction=-40
)
CRASHING = shapes.Charge(kind="charge", length=190, width=22, on_crash="war_drum")


def caster(arena, x=100, y=0, kind="slime"):
    return arena.spawn(kind, x, y, speed=0, health=1000, cast_at=0)


@pytest.mark.parametrize("stops", [True, False])
def test_an_obstacle_that_stops_beams_shields_both_sides(ground, stops):
    arena = ground(obstacle=PILLAR | {"stops_beams": stops})
    monster = caster(arena)

    arena.cast("snipe", by=monster)
    arena.cast("snipe", at=monster)
    arena.play(1.2)

    assert (arena.health() == 100, arena.health(monster) == 1000) == (stops, stops)


@pytest.mark.parametrize(("y", "hurt"), [(0, False), (8, False), (45, True)])
def test_a_sweeping_beam_misses_only_whoever_is_behind_the_obstacle(ground, y, hurt):
    arena = ground(obstacle=PILLAR, changes={"skill.snipe": {"shape": SWEEP}})
    arena.place(20, y)

    arena.cast("snipe", by=caster(arena, 200))
    arena.play(2.2)

    assert (arena.health() < 100) == hurt


def test_a_flier_s_beam_leaves_the_obstacle_that_it_is_over(ground):
    arena = ground(obstacle=PILLAR)

    arena.cast("snipe", by=caster(arena, 40, kind="bat"))
    arena.play(1.2)

    assert arena.health() < 100


@pytest.mark.parametrize(
    ("kind", "y", "crashes"), [("slime", 0, True), ("slime", 60, False), ("bat", 0, False)]
)
def test_a_walker_s_charge_ends_at_an_obstacle_and_it_casts_on_crash(ground, kind, y, crashes):
    arena = ground(obstacle=PILLAR, changes={"skill.gore": {"shape": CRASHING}})
    monster = caster(arena, 100, y, kind)

    arena.cast("gore", by=monster)
    arena.play(2.2)

    assert ("war_drum" in [cast.spell.id for cast in arena.told(SkillCast)]) == crashes
    assert (arena.health() == 100, 50 < arena.position(monster)[0] < 60) == (crashes, crashes)
