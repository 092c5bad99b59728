from unittest.mock import MagicMock

import numpy as np
import pytest

from data.schema.ground import HazardDef
from data.schema.presentation.scene import Weather
from game.testing import Arena, edited
from game.ui.field.stage.weather import draw_weather

RHYTHM = {"every": 9, "lasts": 0.4, "delay": 0.2}
THERE = slice(180 + 35, 180 + 85), slice(320 - 125, 320 - 75)
ELSEWHERE = slice(None), slice(320 + 120, None)


@pytest.fixture
def changes(camera, base_content):
    """Gives the pixels that a hazard changes while it is off, announced, on and over."""

    def pictures(hazards):
        content = edited(base_content, {"stage.open_field": {"hazards": hazards}})
        camera.arena, taken = Arena(content, stage="open_field"), []
        for seconds in (0.1, 0.3, 0.5, 1):
            camera.arena.play(seconds)
            taken.append(camera.capture().astype(int))
        camera.arena.close()
        return taken

    def changes(**fields):
        place = {"places": [{"x": -100, "y": 60}], "radius": 45, "warning": 0.4, "rhythm": RHYTHM}
        pairs = zip(pictures({}), pictures({"it": HazardDef(**place, **fields)}), strict=True)
        return [abs(bare - shown).sum(axis=-1) > 12 for bare, shown in pairs]

    return changes


def test_ice_spreads_as_it_is_announced_and_leaves_no_trace(changes):
    off, warned, on, over = changes(style="ice", slide=0.5, colour="o")

    assert not off.any() and not over.any() and not on[ELSEWHERE].any()
    assert 0.05 < warned[THERE].mean() < 0.8 < on[THERE].mean()


def test_wind_shows_while_it_is_announced_and_blows_but_hides_little(changes):
    off, warned, on, over = changes(style="wind", push={"x": -40}, colour="6")

    assert not off.any() and not over.any() and not on[ELSEWHERE].any()
    assert warned[THERE].any() and 0.01 < on[THERE].mean() < 0.4


def test_a_wind_that_hurts_is_edged_in_the_danger_colour(camera, base_content):
    wind = HazardDef(places=[{"x": -100, "y": 60}], radius=45, style="wind", damage=1, colour="6")
    content = edited(base_content, {"stage.open_field": {"hazards": {"it": wind}}})
    camera.arena = Arena(content, stage="open_field")
    camera.arena.play(0.1)

    red, green, _ = camera.capture().transpose(2, 0, 1)
    camera.arena.close()

    danger = (red > 220) & (green < 100)
    assert danger[180 + 100 : 180 + 110, 200:240].any() and not danger[230:250, 210:230].any()


def test_weather_drifts_over_the_whole_field_and_comes_back_round():
    layers = MagicMock(palette={"6": (1, 1, 1)})
    for now in (0, 0.1, 500):
        draw_weather(layers, now, Weather(colour="6", count=100, y=-20))

    first, soon, late = (call.args[2] for call in layers.air.add.call_args_list)

    assert np.median(soon - first) == pytest.approx(-2, abs=0.5)
    assert -180 <= late.min() < -150 and 150 < late.max() <= 180
