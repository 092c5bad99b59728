import random
from itertools import combinations

from game.ui.field.entities.party_markers import BADGE_WIDTH, badge_places


def test_badges_of_heroes_in_a_huddle_do_not_cover_each_other():
    rng = random.Random(1)
    for _ in range(200):
        wanted = [(rng.uniform(0, 20), rng.uniform(0, 10)) for _ in range(4)]

        places = badge_places(wanted)

        assert all(abs(a[0] - b[0]) > BADGE_WIDTH - 1 for a, b in combinations(places, 2))


def test_badges_that_are_apart_stay_over_their_heroes():
    wanted = [(0.0, 0.0), (40.0, 0.0), (0.0, 30.0)]

    assert badge_places(wanted) == wanted
