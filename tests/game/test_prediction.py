from random import Random

import pytest

from game import Input, Run, make_config
from game.prediction import predicted_path


@pytest.mark.parametrize("seed", range(3))
def test_walking_and_dashing_are_foreseen_and_the_run_is_left_alone(content, seed):
    rng = Random(seed)
    with Run(content, make_config(content, party=["mage"], seed=seed)) as run:
        own = run.for_seat(1)
        for _ in range(8):
            walk = Input(rng.randint(-16, 16), rng.randint(-16, 16))
            inputs = [walk._replace(dash=rng.random() < 0.1) for _ in range(12)]
            before = run.field_hashes()

            foreseen = predicted_path(own, inputs)[-1]

            assert run.field_hashes() == before
            for pressed in inputs:
                run.step_party([Input(), pressed])
            assert foreseen == pytest.approx((own.view.position.x, own.view.position.y), abs=1)
