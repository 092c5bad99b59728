"""Draws the build screen's marks on the ground: tower ranges and the next wave's routes."""

from itertools import pairwise
from math import sin
from typing import NamedTuple

import numpy as np

from components.areas import Circle
from data.content import Content
from data.schema.points import Point
from data.schema.siege.maps import MapDef
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.field.siege.structures import BASE_OFFSET, tower_animation

ARROW_SPACING, ARROW_SPEED = 20, 22
"""A route's arrows are this far apart, and move this far in a second."""
Segment = tuple[Point, Point]


class BuildOverlay(NamedTuple):
    ground_lanes: frozenset[int]
    """The lanes that the wave will take."""
    flying_lanes: frozenset[int]
    """The lanes at whose starts fliers will appear."""
    plot: int | None = None
    reach: float = 0
    planned_reach: float = 0
    planned: str | None = None
    """The tower that is being considered for the plot."""
    of_party: tuple["BuildOverlay", ...] = ()
    """The plot that each player of a party has selected."""


def draw_build_overlay(
    layers: RenderLayers, content: Content, siege_map: MapDef, overlay: BuildOverlay, now: float
) -> None:
    marked: set[Segment] = set()
    for lane in sorted(overlay.ground_lanes):
        _draw_route(layers, siege_map.lanes[lane].points, now, marked, flying=False)
    for lane in overlay.flying_lanes:
        points = siege_map.lanes[lane].points
        _draw_route(layers, (points[0], points[-1]), now, set(), flying=True)
    for selection in (overlay, *overlay.of_party):
        _draw_selection(layers, content, siege_map, selection, now)


def _draw_selection(
    layers: RenderLayers, content: Content, siege_map: MapDef, overlay: BuildOverlay, now: float
) -> None:
    if overlay.plot is None:
        return
    place, palette = siege_map.plots[overlay.plot], layers.palette
    for reach, colour in ((overlay.planned_reach, palette.healing), (overlay.reach, palette.gold)):
        if reach and not (colour == palette.healing and reach == overlay.reach):
            layers.floor.add(Circle(place.x, place.y, reach), AreaStyle.RANGE, colour, 0)
    ring = Circle(place.x, place.y - 1, 17 + sin(now * 6))
    layers.floor.add(ring, AreaStyle.HALO, palette.gold, 0, squash=0.55)
    if overlay.planned:
        animation = tower_animation(layers, content, overlay.planned, 1)
        feet = place.y - BASE_OFFSET
        tint = solid(WHITE, 0.75 + 0.12 * sin(now * 5))
        layers.bodies.add(
            animation.pose(0).body, place.x, feet + animation.height / 2, tint, depth=-feet
        )


def _draw_route(
    layers: RenderLayers, points: tuple[Point, ...], now: float, marked: set[Segment], flying: bool
) -> None:
    """Moving arrows along the points. A segment that is in `marked` already is skipped."""
    unmarked = np.array([segment not in marked for segment in pairwise(points)])
    marked.update(pairwise(points))
    segments = np.array([(b.x - a.x, b.y - a.y) for a, b in pairwise(points)]).T
    ends = np.concatenate(([0], np.hypot(*segments).cumsum()))
    distance = ends[-1] - np.arange(
        ARROW_SPACING - now * ARROW_SPEED % ARROW_SPACING + 10, ends[-1], ARROW_SPACING
    )
    distance = distance[unmarked[np.searchsorted(ends[1:], distance)]]
    x = np.interp(distance, ends, [point.x for point in points])
    y = np.interp(distance, ends, [point.y for point in points])
    angle = np.degrees(np.arctan2(segments[1], segments[0]))[np.searchsorted(ends[1:], distance)]
    colour = layers.palette.shield if flying else layers.palette.elite
    pixel = layers.builtin["pixel"]
    layer, depth = (layers.air, 0) if flying else (layers.bodies, GROUND_DEPTH)
    if not flying:
        layer.add(layers.builtin["glow"], x, y, additive(colour, 0.2), 0.45, 0.4, depth=depth - 3)
    # Two strokes turn cleanly to any angle, where a sprite this small would crumble.
    for tint, drop in ((solid(layers.palette.dark, 0.45), 5 if flying else 1), (solid(colour), 0)):
        for stroke_angle in (angle - 45, angle + 45):
            dx, dy = np.cos(np.radians(stroke_angle)) * 2, np.sin(np.radians(stroke_angle)) * 2
            layer.add(pixel, x - dx, y - dy - drop, tint, 6, 2, stroke_angle, depth)
