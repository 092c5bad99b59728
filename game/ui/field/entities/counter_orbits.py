"""Draws the sprites that circle a hero, to show a counter on the field."""

from math import cos, sin, tau

from data.content import Content
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.layers import RenderLayers

MOST_IN_ORBIT = 16
RADIUS, SQUASH, TURN_RATE, FRAME_RATE = 21.0, 0.5, 1.5, 6


def draw_counter_orbits(
    content: Content, layers: RenderLayers, frame: FrameContext, x: float, y: float
) -> None:
    """Each copy keeps its place in the ring, so that what has been lost shows as a gap."""
    for name, value in frame.view.counters.values.items():
        counter = content.counter[name]
        if not counter.orbit:
            continue
        animation = layers.atlas.animation(counter.orbit)
        places = min(int(counter.most / counter.orbit_per), MOST_IN_ORBIT)
        for index in range(min(int(value / counter.orbit_per), places)):
            bearing = frame.now * TURN_RATE + index * tau / places
            at = x + cos(bearing) * RADIUS, y - 4 + sin(bearing) * RADIUS * SQUASH
            pose = animation.pose(frame.now * FRAME_RATE + index)
            layers.front.add(pose.body, *at, depth=2 * (sin(bearing) < 0))
