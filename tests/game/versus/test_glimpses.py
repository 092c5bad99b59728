import numpy as np

from components.versus import SENT_BY
from game.testing import Arena
from game.versus.glimpses import Cell, crowd_cells, glimpse_of


def test_a_glimpse_shows_where_the_crowd_is_and_what_was_sent():
    arena = Arena(mode="versus", stage="gate_road")
    for x, y in [(0, 140), (-319, -149), *[(319, 0)] * 3, (400, 0)]:
        arena.spawn("slime", x, y)
    arena.view.column(SENT_BY)[0] = 2

    glimpse = glimpse_of(arena.game)

    cells = crowd_cells(glimpse.crowd)
    assert (cells[0, 20], cells[17, 0], cells[9, 39]) == (Cell.SENT, Cell.FEW, Cell.MANY)
    assert np.count_nonzero(cells) == 3
    assert (glimpse.hero[0], glimpse.health, glimpse.monsters) == (50, 100, 6)
