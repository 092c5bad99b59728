"""Wherever loot falls, it comes to rest where a hero can see it and take it."""

import numpy as np
import pytest

from components.ecs.spawn import remove_all
from components.events import FlaskChanged, LandmarkAppeared
from components.loot import Landmark
from components.stage import Flask
from components.units import HALF_DEPTH, HALF_WIDTH
from data.ground_grid import BODY, segments
from game.testing import Arena, base_content, edited
from systems import (
    DespawnSystem,
    FlaskSystem,
    LandmarkSystem,
    MovementSystem,
    ObstacleSystem,
    PickupSystem,
)
from systems.ground.terrain import SLACK
from systems.loot import drops, landmarks
from systems.stage import prizes

every_stage = pytest.mark.parametrize("stage", list(base_content().stage))
HALF_A_PRIZE = 4


def arena_on(content, stage):
    """Loot drifts fast there, and the hero takes none."""
    loot = {"drift": 120, "most_landmarks": 20, "visit_radius": 1, "grasp": 1, "merge_above": 500}
    changes = {"rules.loot": loot, "stat.pickup_range": {"base": 0}, "pickup.heart": {"seconds": 9}}
    arena = Arena(edited(content, changes), stage=stage)
    arena.view.position.x, arena.view.position.y = arena.view.bounds.right, -HALF_DEPTH
    return arena


def anywhere(count):
    """Returns seeded places at which a monster can die."""
    rng = np.random.default_rng(5)
    return rng.uniform(-HALF_WIDTH, 360, count), rng.uniform(-HALF_DEPTH, HALF_DEPTH, count)


def out_of_bounds(arena, places):
    bounds = arena.view.bounds
    return [
        (x, y)
        for x, y in places
        if not (bounds.left <= x <= bounds.right and -HALF_DEPTH <= y <= bounds.top)
    ]


def centres(obstacle):
    return np.vstack([np.linspace((a.x, a.y), (b.x, b.y)) for a, b in segments(obstacle)])


def inside_obstacles(arena, places):
    solid = [(centres(one), one.radius) for one in arena.view.stage.obstacles.values()]
    return [
        place
        for place in places
        if any(np.hypot(*(at - place).T).min() < radius + BODY - SLACK for at, radius in solid)
    ]


def over_pictures(arena, places):
    """Returns those that touch the box which an obstacle's sprite is drawn in."""
    found = []
    for obstacle in arena.view.stage.obstacles.values():
        rows = arena.content.sprite[obstacle.sprite].frames[0].split()
        size, at = np.array((len(rows[0]), len(rows))), centres(obstacle)
        at[:, 1] += size[1] / 2 - min(obstacle.radius * 0.7, size[1] / 2)
        # Sprites are rounded, so a box's corners do not count.
        reach = size / 2 + HALF_A_PRIZE
        found += [place for place in places if (np.hypot(*((at - place) / reach).T) < 1).any()]
    return found


def faults(arena, places):
    return [check(arena, places) for check in (out_of_bounds, inside_obstacles, over_pictures)]


@every_stage
def test_prizes_and_flasks_appear_in_reach_and_clear_of_obstacles(content, stage):
    with arena_on(content, stage) as arena:
        places = []
        for front in np.random.default_rng(5).uniform(-HALF_WIDTH, 150, 100).tolist():
            arena.view.light.front = front
            prizes.place_prize("food")
            prizes.drop_flask()
            prizes.drop_flask(front)
            arena.run(ObstacleSystem)
            places += [(one.x, one.y) for one in (*arena.view.landmarks(), *arena.view.flasks())]
            remove_all(Landmark, Flask)
            arena.run(DespawnSystem)
        told = [e for e in arena.events if isinstance(e, LandmarkAppeared | FlaskChanged)]

        assert faults(arena, places) == [[], [], []]
        assert len(told) == 300 and {(event.x, event.y) for event in told} == set(places)


@every_stage
def test_chests_drift_home_and_rest_in_reach_and_clear_of_obstacles(content, stage):
    with arena_on(content, stage) as arena:
        x, y = anywhere(20)
        # Some fall behind the lantern, and some dead in line with an obstacle.
        x[:3] = -HALF_WIDTH, -300, -290
        for index, obstacle in enumerate(arena.view.stage.obstacles.values(), 3):
            x[index], y[index] = centres(obstacle)[0] + (30, 0)
        for place in zip(x.tolist(), y.tolist(), strict=True):
            landmarks.place_landmark("chest", *place)

        for _ in range(400):
            arena.run(LandmarkSystem, ObstacleSystem)

        places = [(one.x, one.y) for one in arena.view.landmarks()]
        assert len(places) >= 19 and max(places)[0] <= arena.view.stage.landmarks_to
        assert faults(arena, places) == [[], [], []]


@every_stage
@pytest.mark.parametrize("pickup", ["coin", "heart"])
def test_drops_come_to_rest_in_reach_and_outside_obstacles(content, stage, pickup):
    with arena_on(content, stage) as arena:
        drops.drop_pickups(pickup, *anywhere(200), 1.0)

        for _ in range(100):
            arena.run(PickupSystem)
            for _ in range(PickupSystem.period):
                arena.run(MovementSystem, ObstacleSystem)

        pickups = arena.view.pickups
        places = list(zip(pickups.x.tolist(), pickups.y.tolist(), strict=True))
        assert len(places) == 200
        assert (out_of_bounds(arena, places), inside_obstacles(arena, places)) == ([], [])


def test_a_flask_whose_carrier_falls_behind_a_pillar_rolls_clear_of_it(content):
    with Arena(content, stage="ossuary", party=["mage"]) as arena:
        pillar = arena.view.stage.obstacles["pillars"].places[1]
        arena.view.position.x, arena.view.position.y = pillar.x, pillar.y + 20
        prizes.drop_flask()
        (flask,) = arena.view.flasks()
        flask.carrier = arena.view.hero
        arena.run(FlaskSystem)
        assert over_pictures(arena, [(flask.x, flask.y)])

        arena.view.allies.health[0] = 0
        arena.play(0.1)

        assert (flask.carrier, faults(arena, [(flask.x, flask.y)])) == (None, [[], [], []])


def test_what_a_pack_puts_beyond_the_heroes_ground_is_brought_within_it(ground):
    arena = ground(landmarks=[{"landmark": "food", "x": 318, "y": 0}], landmarks_to=-320)
    landmarks.place_landmark("chest", -240, 100)
    prizes.drop_flask(350)

    arena.play(2)

    places = [(one.x, one.y) for one in (*arena.view.landmarks(), *arena.view.flasks())]
    assert (len(places), out_of_bounds(arena, places)) == (3, [])
