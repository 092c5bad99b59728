import pytest

from components.events import FlaskChanged, LandmarkAppeared, LandmarkOpened
from components.stage import Prizes
from components.units import HALF_DEPTH
from systems import LandmarkSystem, PrizeSystem
from systems.stage import lighting, prizes


def with_rules(content, table, **fields):
    rules = getattr(content.stage["open_field"], table).model_copy(update=fields)
    return {"stage.open_field": {table: rules}}


def next_prize(arena):
    arena.the(Prizes).next_at = 0
    arena.run(PrizeSystem)


def test_they_come_at_a_steady_pace_and_flasks_are_their_share(on_stage, content):
    arena = on_stage(with_rules(content, "prizes", most_flasks=100))
    rules = arena.rules.prizes
    arena.the(Prizes).next_at = 0

    arena.repeat(PrizeSystem, 20 * rules.every - 1)

    flasks, others = arena.told(FlaskChanged), arena.told(LandmarkAppeared)
    assert len(flasks) + len(others) == 20
    assert len(flasks) == pytest.approx(20 * rules.flask_share, abs=1)
    assert others and {event.landmark for event in others} <= rules.others.keys()


@pytest.mark.parametrize("oil", [0, 0.01, 0.4, 1])
def test_they_fall_in_the_dark_where_a_hero_can_walk(on_stage, content, oil):
    arena = on_stage(with_rules(content, "prizes", most_flasks=100))
    arena.light.front = lighting.wanted_front(oil)

    for _ in range(30):
        next_prize(arena)

    for prize in (*arena.view.flasks(), *arena.view.landmarks()):
        assert arena.light.front < prize.x <= arena.view.bounds.right
        assert -HALF_DEPTH <= prize.y <= arena.view.bounds.top


def test_they_stay_in_reach_however_far_the_light_goes(stage):
    stage.light.front = stage.view.bounds.right

    for _ in range(20):
        next_prize(stage)

    assert max(one.x for one in (*stage.view.flasks(), *stage.view.landmarks())) < stage.light.front


def test_only_so_many_flasks_lie_on_the_field_but_a_blackouts_always_falls(stage):
    most = stage.rules.prizes.most_flasks
    for _ in range(20):
        next_prize(stage)
    assert len(stage.view.flasks()) == most

    lighting.add_oil(-1)
    stage.repeat(PrizeSystem, 3)

    assert len(stage.view.flasks()) == most + 1


def test_each_blackout_brings_one_flask_within_three_seconds(stage):
    for blackouts in (1, 2):
        lighting.add_oil(-1)
        stage.repeat(PrizeSystem, 3)
        assert [flask.x for flask in stage.view.flasks()] == [
            stage.rules.prizes.rescue_x
        ] * blackouts
        stage.repeat(PrizeSystem, 10)
        lighting.add_oil(0.5)


def test_a_prize_does_not_drift_home_and_leaves_in_time(stage):
    prizes.place_prize("chest")
    [chest] = stage.view.landmarks()
    x = chest.x

    stage.play(1)
    assert chest.x == x
    stage.skip(stage.rules.prizes.seconds)
    stage.play(0.1)
    assert not stage.view.landmarks() and not stage.told(LandmarkOpened)


def test_an_anchored_hero_claims_one_with_the_visit_key(on_stage):
    arena = on_stage(anchored=True)
    prizes.place_prize("food")
    arena.view.health.current = 10
    arena.run(LandmarkSystem)
    assert arena.health() == 10

    arena.press(interact=True)
    arena.run(LandmarkSystem)

    assert arena.health() > 10
