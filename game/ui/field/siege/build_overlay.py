"""What the build screen marks on the ground: ranges, and the ways of the next wave."""

from itertools import pairwise
from math import sin
from typing import NamedTuple

import numpy as np

from components.areas import Circle
from data.content import Content
from data.schema.siege.maps import MapDef, Point
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.field.siege.structures import BASE_OFFSET, tower_animation

ARROW_SPACING, ARROW_SPEED = 20, 22
"""The marks of a way are this far apart, and move this far in a second."""
Segment = tuple[Point, Point]


class BuildOverlay(NamedTuple):
    walked: frozenset[int]
    """The lanes that the wave will take."""
    flown: frozenset[int]
    """Those from whose mouths fliers will come."""
    plot: int | None = None
    reach: float = 0
    planned_reach: float = 0
    planned: str | None = None
    """The tower that is being considered for the plot."""


def draw_build_overlay(
    easel: RenderLayers, content: Content, ground: MapDef, survey: BuildOverlay, now: float
) -> None:
    marked: set[Segment] = set()
    for lane in sorted(survey.walked):
        _draw_route(easel, ground.lanes[lane].points, now, marked, flown=False)
    for lane in survey.flown:
        _draw_route(easel, (ground.lanes[lane].points[0], ground.lantern), now, set(), flown=True)
    if survey.plot is None:
        return
    place, inks = ground.plots[survey.plot], easel.inks
    for reach, hue in ((survey.planned_reach, inks.healing), (survey.reach, inks.gold)):
        if reach and not (hue == inks.healing and reach == survey.reach):
            easel.floor.add(Circle(place.x, place.y, reach), AreaStyle.RANGE, hue, 0)
    ring = Circle(place.x, place.y - 1, 17 + sin(now * 6))
    easel.floor.add(ring, AreaStyle.HALO, inks.gold, 0, squash=0.55)
    if survey.planned:
        figure, feet = tower_animation(easel, content, survey.planned, 1), place.y - BASE_OFFSET
        tint = solid(WHITE, 0.75 + 0.12 * sin(now * 5))
        easel.bodies.add(figure.pose(0).body, place.x, feet + figure.height / 2, tint, depth=-feet)


def _draw_route(
    easel: RenderLayers, points: tuple[Point, ...], now: float, marked: set[Segment], flown: bool
) -> None:
    """A leg that lanes share is marked once."""
    fresh = np.array([leg not in marked for leg in pairwise(points)])
    marked.update(pairwise(points))
    legs = np.array([(b.x - a.x, b.y - a.y) for a, b in pairwise(points)]).T
    ends = np.concatenate(([0], np.hypot(*legs).cumsum()))
    far = ends[-1] - np.arange(
        ARROW_SPACING - now * ARROW_SPEED % ARROW_SPACING + 10, ends[-1], ARROW_SPACING
    )
    far = far[fresh[np.searchsorted(ends[1:], far)]]
    x = np.interp(far, ends, [point.x for point in points])
    y = np.interp(far, ends, [point.y for point in points])
    angle = np.degrees(np.arctan2(legs[1], legs[0]))[np.searchsorted(ends[1:], far)]
    hue, pixel = easel.inks.shield if flown else easel.inks.elite, easel.mark["pixel"]
    layer, depth = (easel.air, 0) if flown else (easel.bodies, GROUND_DEPTH)
    if not flown:
        layer.add(easel.mark["glow"], x, y, additive(hue, 0.2), 0.45, 0.4, depth=depth - 3)
    # Two strokes turn cleanly to any angle, where a sprite this small would crumble.
    for tint, drop in ((solid(easel.inks.dark, 0.45), 5 if flown else 1), (solid(hue), 0)):
        for barb in (angle - 45, angle + 45):
            dx, dy = np.cos(np.radians(barb)) * 2, np.sin(np.radians(barb)) * 2
            layer.add(pixel, x - dx, y - dy - drop, tint, 6, 2, barb, depth)
