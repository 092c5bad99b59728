from itertools import combinations
from math import dist

from hypothesis import given, settings
from hypothesis import strategies as st

from game.testing import Arena
from systems.loot import landmarks

PLACES = st.tuples(st.floats(-300, 400), st.floats(-150, 150))


@settings(max_examples=15)
@given(PLACES, st.permutations(["chest", "merchant", "scroll", "altar", "chest", "cursed_chest"]))
def test_no_landmark_stands_on_another_even_after_drifting_in(place, names):
    arena = Arena()
    arena.view.position.x, arena.view.position.y = -250, 0
    for name in names:
        landmarks.place_landmark(name, *place)
    edge = arena.view.bounds.right - landmarks.MARGIN

    places = [(min(mark.x, edge), mark.y) for mark in arena.view.landmarks()]

    assert len(places) == len(names)
    assert min(dist(*pair) for pair in combinations(places, 2)) > 31.9
    arena.close()
