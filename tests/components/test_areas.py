import numpy as np
import pytest

from components.areas import Circle, Cone, Line


@pytest.mark.parametrize(
    ("area", "inside", "outside"),
    [
        (Circle(10, 0, 5), [(14, 0), (10, -5)], [(15.1, 0), (14, 4)]),
        (Cone(0, 0, 10, 1, 0, 90, 0.7071), [(9, 0), (5, 4.9)], [(11, 0), (5, 5.1), (-1, 0)]),
        (Line(0, 0, 20, 0, 1, 6), [(0, 19), (2.9, 1)], [(0, 21), (3.1, 10), (0, -1)]),
    ],
)
def test_an_area_covers_what_is_in_it_and_no_more(area, inside, outside):
    x, y = np.array(inside + outside, float).T

    assert area.covers(x, y, 0.0).tolist() == [True] * len(inside) + [False] * len(outside)
    assert area.covers(x, y, 4.0).all()
