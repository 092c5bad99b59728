from dataclasses import replace

import numpy as np
import pytest

from data import ground_grid as grid
from game.testing import Arena
from systems.ground import blocking
from systems.ground.terrain import cell, cells

STAGES = ["gate_road", "frost_pass", "ossuary", "eclipse"]


def test_many_points_get_the_cells_that_each_would_alone():
    x, y = np.random.default_rng(0).uniform(-400, 400, (2, 2000))

    assert cells(x, y).tolist() == [cell(*point) for point in zip(x, y, strict=True)]


@pytest.mark.parametrize("stage", STAGES)
def test_a_body_that_is_not_cramped_slides_as_if_it_had_been_checked(stage):
    arena = Arena(stage=stage)
    terrain, rng = arena.view.terrain, np.random.default_rng(0)
    x, y = rng.uniform(-320, 340, 200_000), rng.uniform(-150, 150, 200_000)
    roomy = (terrain.near & ~terrain.cramped)[cells(x, y)]
    points = x[roomy], y[roomy]
    checked = replace(terrain, cramped=np.ones_like(terrain.cramped))

    quick, careful = (blocking.slide(t, points, points, cells(*points)) for t in (terrain, checked))

    assert roomy.sum() > 100
    np.testing.assert_array_equal(quick, careful)


@pytest.mark.parametrize("stage", STAGES)
def test_a_node_shares_its_route_only_with_one_that_it_can_step_to(stage):
    arena = Arena(stage=stage)
    terrain, rows = arena.view.terrain, grid.X[grid.NODES].shape[1]
    offsets = terrain.hub - np.arange(len(terrain.hub))

    allowed = offsets == 0
    for (dx, dy), link in zip(grid.STEPS, terrain.links, strict=True):
        allowed |= link & (offsets == dx * rows + dy)

    assert allowed.all()
    assert len(set(terrain.hub[terrain.reached])) < terrain.reached.sum() / 4
