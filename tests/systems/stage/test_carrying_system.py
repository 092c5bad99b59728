"""A lantern that lights a circle, and is carried."""

from math import dist

import numpy as np
import pytest

from components.ecs.spawn import spawn
from components.events import LanternMoved
from components.stage import Flask, Prizes
from data.schema.stage import CircleDef
from game import BOTS, Replay, Run, Start, make_config, play, verify
from game.testing import edited
from systems import checkpoints
from systems.loot import drops
from systems.stage import lighting, prizes

CIRCLE = CircleDef(low_radius=70, full_radius=150, right=0, carrier_pace=0.5, carried_radius=0.8)


@pytest.fixture
def changes(content):
    light = content.stage["open_field"].light
    light = light.model_copy(update={"circle": CIRCLE, "burn": 0, "first_oil": light.full})
    bare = {"obstacles": {}, "hazards": {}, "breakables": {}}
    return {"stage.open_field": {"light": light, **bare}}


@pytest.fixture
def circle(on_stage, changes):
    """The lantern is full and stands at (-150, 0), with the hero beside it."""
    arena = on_stage(changes)
    arena.light.x, arena.light.y = -150, 0
    arena.place(-140)
    return arena


def tap(arena, hero=None, **keys):
    arena.press(hero, **keys or {"interact": True})
    arena.play(1 / 60)
    arena.press(hero)


def place_of(light):
    return light.x, light.y


def test_it_lights_a_circle_that_shrinks_with_the_oil(circle):
    circle.place(250, 100)
    near, above, behind = (
        circle.spawn("slime", *at, speed=0) for at in ((-20, 0), (-50, 130), (-315, 0))
    )
    circle.play(0.2)
    assert [circle.is_lit(one) for one in (near, above, behind)] == [True, False, False]

    circle.light.oil = 1e-6
    circle.play(1.5)

    assert circle.light.radius == pytest.approx(70, abs=1)
    assert not circle.is_lit(near)


def test_a_dry_one_lights_nothing(circle):
    lighting.add_oil(-1)

    circle.play(0.6)

    assert circle.light.radius == 0
    assert not circle.view.in_light()


def test_its_carrier_is_slower_and_has_less_light_until_they_set_it_down(circle):
    tap(circle)
    circle.press(move_y=16)
    circle.play(1)
    assert place_of(circle.light) == pytest.approx((-140, 50), abs=2)
    assert circle.light.radius == pytest.approx(120)

    tap(circle)
    circle.press(move_y=-16)
    circle.play(1)

    assert circle.position()[1] == pytest.approx(-50, abs=3)
    assert place_of(circle.light) == pytest.approx((-140, 50), abs=2)
    assert circle.light.radius == pytest.approx(150)
    assert [event.what for event in circle.told(LanternMoved)] == ["lifted", "set_down"]


def test_it_is_lifted_only_from_near_and_only_where_it_lights_a_circle(circle, on_stage):
    circle.place(-90)
    tap(circle)
    fixed = on_stage()
    fixed.place(fixed.light.x + 10, fixed.light.y)
    tap(fixed)

    assert circle.light.carrier is fixed.light.carrier is None


def test_a_hero_who_walks_past_its_limit_leaves_it_there(circle):
    tap(circle)
    circle.press(move_x=16)

    circle.play(3.5)

    assert circle.position()[0] > 50
    assert -2 < circle.light.x <= 0
    assert circle.light.carrier is None


def test_a_dash_drops_it(circle):
    tap(circle)

    tap(circle, dash=True, move_x=16)
    circle.play(0.3)

    assert place_of(circle.light) == (-140, 0)
    assert circle.position()[0] > -110


def test_a_flask_is_poured_where_it_now_stands(circle):
    circle.light.oil = 0.2
    circle.place(0)
    spawn(Flask(0, 0, 0))
    circle.press(move_x=-16)

    circle.play(1.2)

    assert circle.light.oil == pytest.approx(0.2 + circle.rules.light.flask)


def test_its_carrier_pours_a_flask_by_walking_onto_it(circle):
    circle.light.oil = 0.2
    spawn(Flask(-140, 90, 0))
    tap(circle)
    circle.press(move_y=16)

    circle.play(1.2)

    assert circle.light.oil == pytest.approx(0.2 + circle.rules.light.flask)
    assert not circle.view.flasks()


def test_drinkers_and_drops_come_to_it(circle):
    circle.light.x, circle.light.y = -60, 100
    circle.place(250, -140)
    circle.spawn("oil_leech", -60, 30)
    drops.drop_pickups("coin", np.array([-130.0]), np.array([60.0]), 1)

    circle.play(3)

    assert circle.light.drinkers == 1
    assert dist((circle.view.pickups.x[0], circle.view.pickups.y[0]), (-60, 100)) < 30


def test_a_flare_spreads_from_it_to_every_corner(circle, content):
    circle.place(100, 0)
    chaff = next(name for name, kind in content.monster.items() if kind.chaff)
    near, left, far = (
        circle.spawn(chaff, *at, speed=0) for at in ((-110, 0), (-310, 140), (315, -145))
    )

    lighting.pour(circle.view.hero)
    circle.play(0.2)
    assert [circle.alive(one) for one in (near, left, far)] == [False, True, True]

    circle.play(1.2)
    assert not (circle.alive(left) or circle.alive(far) or circle.view.flares())


def test_prizes_appear_outside_it_on_both_sides(circle):
    circle.light.x, circle.light.oil = 0, 0.01
    circle.play(1.5)

    for _ in range(40):
        circle.skip(1)
        prizes.place_prize("food")

    places = [(mark.x, mark.y) for mark in circle.view.landmarks()]
    assert min(dist(place, (0, 0)) for place in places) > circle.light.radius
    assert circle.view.bounds.left <= min(places)[0] < 0 < max(places)[0]


def test_anchored_it_stands_by_the_hero_and_stays(on_stage, changes):
    arena = on_stage(changes, anchored=True)
    arena.place(arena.content.rules.hero.anchor_x)

    tap(arena)

    assert dist(place_of(arena.light), arena.position()) < 30
    assert arena.light.carrier is None


def test_one_of_a_party_carries_it_and_drops_it_as_they_fall(on_stage, changes):
    arena = on_stage(changes, party=["mage"])
    for seat in (0, 1):
        arena.place(arena.light.x + 20, arena.light.y, seat)
    tap(arena, arena.heroes[1])
    tap(arena, arena.heroes[0])
    assert arena.light.carrier.seat == 1

    arena.hurt(1e6, hero=arena.heroes[1])
    arena.play(0.2)

    assert arena.light.carrier is None


def test_its_place_and_its_carrier_are_hashed_and_saved(circle):
    before = circle.game.field_hashes()
    tap(circle)
    circle.play(0.1)
    changed = {name for name, value in circle.game.field_hashes().items() if before[name] != value}
    assert {name.split()[-1] for name in changed if name.startswith("Light")} >= {"x", "carrier"}
    circle.the(Prizes).next_at = 500
    checkpoints.take(2)

    start = Start.model_validate_json(circle.game.checkpoint.model_dump_json())
    with Run(circle.game.content, circle.game.config.model_copy(update={"start": start})) as again:
        assert place_of(again.view.light) == (-140, 0)
        assert again.view.light.carrier is again.view.hero


def test_the_skilled_bot_moves_it_forward_and_sets_it_down_and_the_run_verifies(content, changes):
    content = edited(content, changes)
    with Run(content, make_config(content, stage="open_field", seed=3)) as run:
        result = play(run, BOTS["skilled"](3), seconds=8)

        assert run.view.light.x > -100
        assert run.view.light.carrier is None
        assert verify(content, Replay.of(run)) == result
