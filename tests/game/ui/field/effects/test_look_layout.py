import numpy as np
import pytest

from data.schema.presentation.look import MOST_IN_A_LAYER, LookLayer
from game.ui.field.effects.look_layout import Outline, lay_out

CIRCLE, SWEEP, BEAM = Outline(40), Outline(40, degrees=90), Outline(100, width=20)


def layout(outline, **fields):
    return lay_out(LookLayer(sprite="any", **fields), outline, np.random.default_rng(0))


@pytest.mark.parametrize("place", ["centre", "fill", "edge", "line", "tip"])
def test_every_place_stays_inside_the_area(place):
    x, y, _ = layout(SWEEP, place=place, arms=3, spacing=5)
    assert (np.hypot(x, y) <= 40.01).all()
    assert (np.abs(y) <= x + 0.01).all()

    x, y, _ = layout(BEAM, place=place, spacing=5)
    assert ((x >= 0) & (x <= 100) & (np.abs(y) <= 10)).all()


def test_an_edge_is_a_ring_at_its_reach():
    x, y, _ = layout(CIRCLE, place="edge", count=8, reach=0.5)

    assert np.hypot(x, y) == pytest.approx([20] * 8)
    assert (x.mean(), y.mean()) == pytest.approx((0, 0), abs=1e-6)


def test_a_larger_area_has_more_copies_up_to_a_limit():
    counts = [len(layout(Outline(radius), place="fill").x) for radius in (20, 40, 400)]

    assert counts[0] < counts[1] < counts[2] == MOST_IN_A_LAYER


def test_rays_start_at_the_centre_and_run_outward():
    x, y, order = layout(CIRCLE, place="line", arms=4, count=12)

    assert len(set(np.arctan2(y, x).round(3))) == 4
    assert np.hypot(x, y) == pytest.approx(order * 40)
