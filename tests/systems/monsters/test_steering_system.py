import math

import numpy as np
import pytest

from components import Velocity
from components.units import NEVER
from game.testing import Arena, edited
from systems import SteeringSystem


def test_a_monster_walks_to_the_hero_at_its_own_speed(arena):
    slime = arena.spawn("slime", x=200, speed=30)
    for _ in range(30):
        arena.run(SteeringSystem)

    assert arena.of(slime, Velocity).x == pytest.approx(-30, abs=0.01)


def test_monsters_on_one_spot_spread_out(arena):
    for _ in range(30):
        arena.spawn("slime", x=200, speed=0)

    arena.play(3)

    monsters = arena.view.monsters
    gaps = np.hypot(monsters.x - monsters.x[:, None], monsters.y - monsters.y[:, None])
    assert np.sort(gaps)[:, 1].mean() > 8


def test_of_two_slows_each_ends_in_its_own_time(arena):
    slime = arena.spawn("slime", x=300, speed=30)
    arena.afflict(slime, "chilled", 2)
    arena.afflict(slime, "oiled", 4)
    speeds = []
    for _ in range(3):
        arena.play(1.9)
        speeds.append(-arena.of(slime, Velocity).x)

    assert speeds[0] < speeds[1] < speeds[2] == pytest.approx(30, abs=0.01)


def test_a_frozen_monster_stays_until_it_thaws(arena):
    slime = arena.spawn("slime", x=200)
    arena.afflict(slime, "frozen", 1)
    arena.play(0.9)
    assert arena.position(slime) == (200, 0)

    arena.play(1)
    assert arena.position(slime)[0] < 190


@pytest.mark.parametrize("anchored", [False, True])
def test_every_monster_comes_within_a_melee_heros_reach(content, anchored):
    calm = {f"monster.{name}": {"triggers": ()} for name in content.monster}
    arena = Arena(edited(content, calm), anchored=anchored)
    edge = content.rules.hero.anchor_x if anchored else content.rules.hero.right
    arena.view.position.x, arena.view.hero.invulnerable_until = edge, NEVER
    sword = content.skill["sword"].shape.radius[0]
    waiting = {
        arena.spawn(name, x=350, y=60, cast_at=0): name
        for name, kind in content.monster.items()
        if kind.spawn or kind.rank != "normal"
    }
    for _ in range(50):
        arena.play(0.5)
        for entity in filter(arena.alive, list(waiting)):
            x, y = arena.position(entity)
            size = arena.view.monsters.size[arena.view.monsters.row_of[entity]]
            if (math.hypot(x - edge, y) if anchored else x - edge) - size <= sword:
                del waiting[entity]
                arena.view.monsters.mark_dead(arena.view.monsters.row_of[entity])  # Makes room.

    assert not waiting


def test_a_taunted_monster_turns_on_a_summon(arena):
    arena.view.position.y = 100
    arena.cast("leave_decoy")
    arena.view.position.y = -100
    slime = arena.spawn("slime", x=40, y=50)

    arena.play(2.5)

    assert arena.position(slime)[1] > 70
    assert arena.view.allies.health[1] < arena.view.allies.max_health[1]
