"""Draws flasks of oil, lying or carried, and the place to pour them."""

from math import atan2, cos, degrees, hypot, sin, tau

import numpy as np

from components.areas import Circle
from components.stage import Light
from components.units import ticks
from data.schema.stage import StageDef
from game.ui.field.entities.prize_markers import draw_prize_marker
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import additive, solid
from game.ui.field.graphics.layers import RenderLayers

CARRIED_HEIGHT = 27


def draw_flasks(layers: RenderLayers, frame: FrameContext, stage: StageDef, light: Light) -> None:
    home = Circle(light.x, light.y, stage.light.pour_radius)
    palette, now = layers.palette, frame.now
    for flask in frame.view.flasks():
        animation = layers.atlas.animation(stage.look.flask)
        pose = animation.pose(now * 6)
        if not flask.carrier:
            landed = frame.progress(flask.start, flask.start + ticks(0.4))
            y = flask.y + 6 + 150 * (1 - landed**2) + sin(now * 3) * 1.5
            draw_prize_marker(layers, now, flask.x, flask.y, y, pose, palette.fire)
            continue
        x, y = (column.item(flask.carrier.seat) for column in frame.positions(frame.view.allies))
        top = y + CARRIED_HEIGHT + sin(now * 5)
        layers.glow(layers.front, x, top, 26, palette.fire, 0.6 + 0.12 * sin(now * 6))
        layers.front.add(pose.outline, x, top, solid(palette.gold), depth=1)
        layers.front.add(pose.body, x, top, depth=1)
        _draw_pouring_place(layers, now, home, light.oil >= stage.light.full)
        _draw_way_home(layers, now, home, x, y)


def _draw_pouring_place(layers: RenderLayers, now: float, place: Circle, flares: bool) -> None:
    """A gold ring, or a white sun when the flask would flare."""
    radius = place.radius
    colour = layers.palette.cream if flares else layers.palette.gold
    layers.blasts.add(place, AreaStyle.DIAL, colour, 1)
    ripple = now * 0.9 % 1
    closing = Circle(place.x, place.y, radius + 16 * (1 - ripple))
    layers.floor.add(closing, AreaStyle.RANGE, colour, 0, ripple)
    icon, size = ("star", 2) if flares else ("drop", 1)
    x, y = place.x + radius, place.y + sin(now * 5) * 2
    layers.glow(layers.air, x, y, 20, colour, 0.6)
    layers.air.add(layers.builtin[icon], x, y, solid(colour), size, size)
    if flares:
        bearing = np.arange(16) * tau / 16 + now * 0.5
        out = radius + 9 + 4 * (np.arange(16) % 2)
        x_ray, y_ray = place.x + np.cos(bearing) * out, place.y + np.sin(bearing) * out
        ray, length = layers.builtin["streak"], 0.8 + 0.5 * (np.arange(16) % 2)
        for tint, width in ((solid(layers.palette.dark, 0.6), 5), (solid(colour), 3)):
            layers.air.add(ray, x_ray, y_ray, tint, -length, width, np.degrees(bearing))


def _draw_way_home(layers: RenderLayers, now: float, home: Circle, x: float, y: float) -> None:
    dx, dy = home.x - x, home.y - y
    heading, steps = atan2(dy, dx), (np.arange(3) + now * 2 % 1) / 3
    out = 20 + 30 * steps
    strength = np.sin(steps * np.pi) * (out < hypot(dx, dy) - home.radius)
    layers.air.add(
        layers.builtin["chevron"], x + cos(heading) * out, y + sin(heading) * out,
        additive(layers.palette.gold, strength), angle=degrees(heading), depth=10,
    )  # fmt: skip
