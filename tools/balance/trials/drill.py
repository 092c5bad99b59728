"""The hero's steps in a perk's trial. A bot's would part ways at the first difference, and bury a
perk's effect in noise."""

from math import cos, pi, sin

from components.units import ticks
from game import Input, Run
from systems.maths import unit

RADIUS, LAP_SECONDS = 45.0, 3
WALK, REST = ticks(4.5), ticks(1.5)
"""Whole runs show a hero moving about three quarters of the time."""
DASH_DELAY = ticks(1)
"""A player does not dash the moment that they can."""


def step(run: Run) -> Input:
    """Walks round the origin, halts now and then, and dashes."""
    laps, into = divmod(run.tick, WALK + REST)
    if into >= WALK:
        return Input()
    angle, view = 2 * pi * (laps * WALK + into) / ticks(LAP_SECONDS), run.view
    way = unit(RADIUS * cos(angle) - view.position.x, RADIUS * sin(angle) - view.position.y)
    return Input.moving(*way)._replace(dash=run.tick >= view.hero.dash_ready + DASH_DELAY)
