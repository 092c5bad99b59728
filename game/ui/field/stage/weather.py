"""Draws what falls or drifts through a scene's air, such as snow."""

from functools import cache

import numpy as np

from components.ecs.table import Floats
from data.schema.presentation.scene import Weather
from game.ui.field.graphics.canvas import HEIGHT, WIDTH
from game.ui.field.graphics.colours import solid
from game.ui.field.graphics.layers import RenderLayers


def draw_weather(layers: RenderLayers, now: float, weather: Weather) -> None:
    """The nearest flakes are the largest, the fastest and the brightest."""
    across, up, near = _flakes(weather.count)
    travel, sway = now * (0.5 + near), np.sin(now * (0.7 + near) + up * 50) * weather.sway
    x = (across * WIDTH + travel * weather.x + sway) % WIDTH - WIDTH / 2
    y = (up * HEIGHT + travel * weather.y) % HEIGHT - HEIGHT / 2
    size, tint = 1 + (near > 0.8), solid(layers.palette[weather.colour], 0.35 + 0.45 * near)
    layers.air.add(layers.builtin["pixel"], x, y, tint, size, size)


@cache
def _flakes(count: int) -> Floats:
    return np.random.default_rng(9).random((3, count))
