"""What cards can ask of the ground."""

import pytest

from data.schema.conditions import Condition
from data.schema.effects import Trigger
from systems.draft import owned_cards
from systems.stats import conditions


def holds(arena, **words):
    return conditions.of_hero(arena.view.hero, Condition(**words))


@pytest.mark.parametrize(
    ("x", "y", "near"), [(76, 0, True), (74, 0, False), (100, 74, True), (100, 76, False)]
)
def test_near_an_obstacle_counts_from_its_edge(ground, x, y, near):
    arena = ground(obstacle={"lines": [[(100, -50), (100, 50)]], "radius": 5})
    arena.place(x, y)
    assert holds(arena, near_obstacle=20) == near


def test_a_hazard_counts_only_where_and_while_it_is_on(ground):
    rhythm = {"every": 10, "lasts": 3}
    arena = ground(hazard={"places": [(0, 0)], "radius": 30, "rhythm": rhythm, "warning": 0.5})
    arena.play(0.2)
    assert not holds(arena, on_hazard=True)
    arena.play(0.5)
    assert holds(arena, on_hazard=True)
    arena.place(40)
    assert not holds(arena, on_hazard=True)


def test_breaking_a_thing_fires_a_trigger_where_it_stood(ground):
    trigger = Trigger.model_validate({"on": "break", "do": [{"drop": "heart"}]})
    changes = {"perk.forager": {"triggers": (trigger,)}}
    arena = ground(changes=changes, breakable={"places": [(-100, 40)]})
    arena.grant("perk.forager")
    arena.place(-100, 20)
    arena.cast("frost_nova")
    arena.play(0.05)
    assert arena.view.pickups.y.tolist() == [pytest.approx(40, abs=10)]


def test_a_stage_lends_tags_for_the_ground_that_it_has(ground):
    arena = ground(obstacle={"places": [(100, 0)]})
    assert owned_cards.tags(arena.view.hero) == {"lantern", "obstacles"}
