import numpy as np
import pytest

from components.config import STICK
from components.events import MonstersDamaged


def test_a_shot_that_misses_ends(arena):
    arena.cast("fireball")

    arena.play(3)

    assert arena.view.shots.count == 0


def test_a_homing_shot_turns_to_a_monster(arena):
    slime = arena.spawn("slime", x=40, y=70, health=100, speed=0)

    arena.cast("arcane_bolt")
    arena.play(1)

    assert arena.health(slime) < 100


def test_a_glaive_hits_on_its_way_out_and_back(arena):
    arena.cast("glaive", at=arena.spawn("slime", x=60, health=1e3, speed=0))

    arena.play(2)

    assert (len(arena.told(MonstersDamaged)), arena.view.shots.count) == (2, 0)


def test_an_orbit_follows_the_hero(arena):
    arena.cast("whirling_blades")
    arena.press(move_y=STICK)

    arena.play(1)

    shots, radius = arena.view.shots, arena.content.skill["whirling_blades"].shape.radius[0]
    assert np.hypot(shots.x, shots.y - 100) == pytest.approx([radius] * 2, abs=2)
