import numpy as np

from game.testing import Arena, base_content, edited
from systems.loot import drops


def test_a_pickup_with_a_time_limit_lies_still_and_then_goes():
    arena = Arena(edited(base_content(), {"pickup.coin": {"seconds": 2.0}}), stage="open_field")
    drops.drop_pickups("coin", np.array([50.0]), np.array([100.0]), 10)
    arena.play(0.2)
    fell = arena.view.pickups.x.item(0)

    arena.play(1.5)
    assert arena.view.pickups.x.tolist() == [fell]
    arena.play(0.6)
    assert (arena.view.pickups.count, arena.view.progression.gold) == (0, 0)
    arena.close()
