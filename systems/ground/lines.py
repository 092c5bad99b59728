"""Ends beams and charges at the obstacles that stop them."""

import numpy as np

from components.areas import Line
from components.combat import Cast
from components.ecs.table import Mask
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.ground import Terrain
from components.monsters import Bestiary
from data import ground_grid as grid
from systems.ground.terrain import cells

WIDEST_BLOCKED = 12.0
"""Only this much of a beam's middle is tried, so that a wide one passes between pillars."""


def cut_short(cast: Cast, line: Line) -> Line:
    terrain, monsters = resource(Terrain), resource(Monsters)
    if cast.spell.hostile and cast.spell.skill.shape.kind == "charge":
        row = monsters.row_of.get(cast.caster)
        flies = row is not None and resource(Bestiary).flies[monsters.kind[row]]
        return line if flies else _until(terrain.solid, line, 0.0)
    if terrain.stops_beams is None:
        return line
    # With its edges tried too, a beam cannot graze whoever stands right behind the obstacle.
    return _until(terrain.stops_beams, line, min(line.width, WIDEST_BLOCKED) / 2)


def _until(blocks: Mask, line: Line, half_width: float) -> Line:
    """It ends where it enters an obstacle, so one that a flier casts it from does not count."""
    along = np.arange(0.0, line.length, grid.CELL)
    aside = np.array([[-half_width], [0.0], [half_width]])
    x, y = line.x + along * line.dx - aside * line.dy, line.y + along * line.dy + aside * line.dx
    blocked = blocks.take(cells(x, y))
    entering = (blocked[:, 1:] & ~blocked[:, :-1]).nonzero()[1]
    return line._replace(length=along.item(entering.min() + 1)) if len(entering) else line
