import numpy as np
import pytest

from systems.loot import drops, landmarks


def test_drops_drift_all_the_way_home_and_gather_loosely(stage):
    stage.place(300, -140)
    drops.drop_pickups("coin", np.full(20, -150.0), np.linspace(-90, 90, 20), 1)
    landmarks.place_landmark("chest", stage.rules.landmarks_to + 40, 100)

    stage.play(4)

    pickups = stage.view.pickups
    assert stage.rules.drops_to - 4 < pickups.x.min() < pickups.x.max() < stage.rules.drops_to + 64
    assert pickups.x.std() > 10 and np.abs(pickups.y - stage.light.y).max() < 70
    assert not pickups.vx.any()
    assert stage.view.landmarks()[0].x == pytest.approx(stage.rules.landmarks_to, abs=1)
    assert stage.rules.drops_to < stage.rules.light.low_front
