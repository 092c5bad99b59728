import numpy as np
import pytest

from components.ecs.spawn import spawn
from components.stage import Flask
from systems.combat.knockback import knock_back
from systems.loot import drops, landmarks

FENCE = {"lines": [[(30, -100), (30, 100)]], "radius": 3}
PEN = {"lines": [[(100, -40), (180, -40), (180, 40), (100, 40), (100, -40)]], "radius": 4}


@pytest.mark.parametrize("dash_distance", [60, 600])
def test_a_hero_neither_walks_nor_dashes_through_the_thinnest_fence(ground, dash_distance):
    changes = {"stat.dash_distance": {"base": dash_distance, "most": 1000}}
    arena = ground(obstacle=FENCE, changes=changes)

    arena.press(move_x=16, dash=True)
    arena.play(1)

    assert arena.position() == pytest.approx((22, 0))


def test_a_hero_slides_along_a_fence_and_round_its_end(ground):
    arena = ground(obstacle=FENCE, config={"party": ["mage"]})
    arena.place(0, 40, hero=1)

    arena.press(hero=arena.heroes[1], move_x=16, move_y=16)
    arena.play(2)

    assert arena.position(arena.heroes[1])[0] > 60


def test_knockback_stops_at_a_fence_and_fliers_pass(ground):
    arena = ground(obstacle=FENCE)
    walker, flier = arena.spawn("slime", 15, speed=0), arena.spawn("bat", 15, 20, speed=0)

    knock_back(np.arange(2), -1000, 0, 2000)
    arena.play(0.1)

    assert arena.position(walker)[0] <= 22.01
    assert arena.position(flier)[0] > 60


def test_what_falls_in_an_obstacle_or_a_closed_pen_moves_to_where_a_hero_can_walk(ground):
    arena = ground(obstacles={"pen": PEN, "rock": {"places": [(-100, 60)], "radius": 30}})
    for x, y in ((140, 0), (-100, 60), (-90, 50)):
        drops.drop_pickups("coin", np.array([x], float), np.array([y], float), 1.0)
        landmarks.place_landmark("chest", x, y)
        spawn(Flask(x, y, 0))

    arena.play(1 / 60)

    view = arena.view
    places = [(one.x, one.y) for one in (*view.flasks(), *view.landmarks())]
    places += zip(view.pickups.x, view.pickups.y, strict=True)
    assert len(places) == 9
    assert arena.least_gap(*zip(*places, strict=True)) > 2
    assert not [(x, y) for x, y in places if 100 < x < 180 and abs(y) < 40]


def test_no_hero_or_flask_is_moved_out_of_an_obstacle_to_beyond_the_heroes_ground(ground):
    arena = ground(obstacle={"lines": [[(-60, 120), (60, 120)]], "radius": 14})
    arena.place(0, 130)
    spawn(Flask(50, 128, 0))

    arena.play(0.1)

    [flask], top = arena.view.flasks(), arena.view.bounds.top
    assert arena.position()[1] <= top and flask.y <= top
    assert arena.least_gap(*arena.position()) > 2 and arena.least_gap(flask.x, flask.y) > 2


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_nothing_ends_a_tick_inside_an_obstacle(ground, seed):
    rng = np.random.default_rng(seed)

    def points(count):
        return [(rng.uniform(-200, 260), rng.uniform(-150, 150)) for _ in range(count)]

    fences, rocks = {"lines": [points(3), points(2)], "radius": 3}, {"places": points(10)}
    arena = ground(obstacles={"fences": fences, "rocks": rocks | {"radius": rng.uniform(3, 25)}})
    arena.protect()
    arena.crowd("slime", *zip(*points(200), strict=True))
    arena.cast("risen_dead")
    view = arena.view

    for tick in range(150):
        if tick % 15 == 0:
            move_x, move_y = rng.integers(-16, 17, 2).tolist()
            arena.press(move_x=move_x, move_y=move_y, dash=True)
            view.hero.dash_ready, view.monsters.health[:3] = 0, 0
            view.monsters.xp[:3] = 1
            knock_back(np.arange(3, 60), *points(1)[0], rng.uniform(100, 1500))
        arena.play(1 / 60)
        resting = view.pickups.pulled == 0
        assert arena.least_gap(view.monsters.x, view.monsters.y) > 2
        assert arena.least_gap(view.allies.x, view.allies.y) > 2
        assert arena.least_gap(view.pickups.x[resting], view.pickups.y[resting]) > 2
    assert view.allies.count > 1 and view.clock.tick == 150
