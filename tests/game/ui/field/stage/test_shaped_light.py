"""The ground looks lit where the rules say that it is, and the night deepens."""

from pathlib import Path

import numpy as np
import pytest

from game import load_content
from game.testing import Arena
from systems.stage import lighting

X, Y = np.meshgrid(np.arange(640) - 319.5, np.arange(360) - 179.5)
COOKBOOK = Path(__file__).parents[5] / "examples" / "packs" / "cookbook"


@pytest.fixture(scope="module")
def cookbook():
    return load_content([COOKBOOK])


def agreed(arena, margin):
    """Returns the pixels that are lit, and those that are not, all round for this far."""
    arena.game.enter()
    ways = ((0, 0), (margin, 0), (-margin, 0), (0, margin / 3), (0, -margin / 3))
    lit = np.array([lighting.on_lit_ground(X + dx, Y + dy) for dx, dy in ways])
    clear = (abs(Y) < 125) & (X > -220) & (np.hypot(X + 250, Y + 110) > 80)
    return lit.all(axis=0) & clear, ~lit.any(axis=0) & clear


def warm_share(picture, where):
    return (picture[..., 0] > picture[..., 2] + 15)[where].mean()


def test_a_bend_and_a_shadow_are_drawn_where_they_are(stage_camera, cookbook):
    with_wind = stage_camera.arena = Arena(cookbook, stage="cookbook:windy_ruin")
    with_wind.view.position.x, with_wind.view.position.y = -250, -110
    with_wind.play(1.2)
    lit, dark = agreed(with_wind, 22)
    short_of_the_front = with_wind.view.light.front - 20 > X

    picture = stage_camera.capture()
    with_wind.close()

    assert warm_share(picture, lit) > 0.97
    assert warm_share(picture, dark & short_of_the_front & (Y > 50)) < 0.05
    assert warm_share(picture, dark & short_of_the_front & (Y < 20)) < 0.05


def test_a_circle_is_drawn_round_the_lantern_wherever_it_is(stage_camera, cookbook):
    walk = stage_camera.arena = Arena(cookbook, stage="cookbook:long_walk")
    walk.view.position.x, walk.view.position.y = -250, -110
    walk.view.light.x, walk.view.light.y, walk.view.light.radius = -40, 30, 90
    away = np.hypot(X + 40, Y - 30)

    picture = stage_camera.capture()
    walk.close()

    assert warm_share(picture, away < 78) > 0.95
    assert warm_share(picture, (away > 112) & (away < 150) & (abs(Y) < 125)) < 0.03


def test_the_dark_deepens_wave_by_wave_and_the_light_stays_bright(stage_camera):
    dark, lit = [], []
    for wave in (1, 4, 7, 10):
        stage_camera.arena.view.waves.number = wave
        stage_camera.field.reset()
        picture = stage_camera.capture()
        dark.append(picture[(X > 60) & (abs(Y) < 100)].mean())
        lit.append(picture[(X < -40) & (abs(Y) < 100)].mean())

    assert all(np.diff(dark) < -5)
    assert dark[-1] < dark[0] / 2
    assert lit[-1] > lit[0] * 0.75


def test_the_dawn_sweeps_from_the_right_and_leaves_no_monster(stage_camera):
    arena, field = stage_camera.arena, stage_camera.field
    night = stage_camera.capture()
    arena.view.status.outcome = "won"
    empty = stage_camera.capture()
    arena.spawn("slime", -100, 60)
    at_the_monster = np.hypot(X + 100, Y - 64) < 6

    field.dawn = 0.25
    early = stage_camera.capture()
    field.dawn = 0.999
    late = stage_camera.capture()

    assert early[X > 260].mean() > night[X > 260].mean() * 2
    assert early[(X > 20) & (X < 40)].mean() < late[(X > 20) & (X < 40)].mean() * 0.8
    assert abs(early - empty)[at_the_monster].mean() > 15
    assert abs(late - empty)[at_the_monster].mean() < 2
