import numpy as np

from systems.loot import drops


def test_drops_drift_home_round_a_concave_fence(ground):
    fence = {"lines": [[(-100, 30), (-140, 0), (-100, -30)]]}
    arena = ground(obstacle=fence, changes={"rules.loot": {"drift": 100}})
    arena.place(250, 120)
    drops.drop_pickups("coin", np.full(5, -110.0), np.linspace(-10, 10, 5), 1.0)

    arena.play(4)

    assert arena.view.pickups.count == 5
    assert arena.view.pickups.x.max() <= arena.view.stage.light.low_front + 10
