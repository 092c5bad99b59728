import numpy as np

from components.choices import Answer
from components.events import StructureDamaged
from game.bots.siege import maps

KEG = {
    "sprite": "barrel",
    "places": [{"x": 0, "y": 0}],
    "returns": True,
    "blast": {"radius": 40, "monster_damage": 9, "warning": 0.3},
}


def test_a_maps_hazard_hurts_those_who_walk_through_it(on_map):
    arena = on_map(hazards={"slag": {"places": [{"x": 0, "y": 0}], "radius": 30, "damage": 5}})
    inside, outside = (arena.spawn("slime", x, 0, health=100, speed=0) for x in (0, 100))

    arena.play(0.3)

    assert (arena.health(inside), arena.health(outside)) == (95, 100)


def test_a_towers_shot_sets_off_a_keg(on_map):
    arena = on_map(breakables={"keg": KEG})
    arena.build("arrow", 1, -60, 0)
    arena.spawn("slime", 45, 0, health=1e6, speed=0)
    beside = arena.spawn("slime", 60, 60, health=100, speed=0)

    arena.play(1)

    assert not arena.view.breakables() and arena.health(beside) == 100


def test_the_pause_brings_back_kegs_and_feeds_every_fire(on_map):
    fires = {"places": [{"x": 0, "y": 90}], "radius": 60, "burns": 1}
    arena = on_map({"waves": True}, breakables={"keg": KEG}, watchfires=fires)
    arena.play(1)
    arena.answer(Answer("leave"))
    arena.view.breakables()[0].hits_left = 0
    arena.play(0.02)
    arena.view.watchfires()[0].flame = 0
    arena.view.waves.arrivals.clear()
    arena.view.waves.pending_spawns.clear()
    assert not arena.view.breakables()

    arena.play(5)

    assert arena.choice.wave == 2
    assert len(arena.view.breakables()) == arena.view.watchfires()[0].flame == 1


def test_each_lane_leads_to_its_own_lantern_and_all_share_their_health(on_map):
    north, south = {"x": -270, "y": 0}, {"x": 100, "y": -100}
    lanes = [{"points": [{"x": 340, "y": end["y"]}, end]} for end in (north, south)]
    for monster in ("lamp_thief", "gargoyle"):
        arena = on_map(more_lanterns=[south], lanes=lanes)
        arena.spawn(monster, 135, -100)

        arena.play(2)

        hit = arena.told(StructureDamaged)[0]
        assert (hit.x, hit.y, hit.lantern) == (100, -100, True)
        assert arena.view.lantern.share < 1


def test_the_bot_heads_for_a_low_fire_that_a_tower_needs(on_map):
    fires = {"places": [{"x": 0, "y": 0}], "radius": 60, "burns": 9}
    arena = on_map({"waves": True}, watchfires=fires)
    arena.play(1)
    near_and_far = np.array([0.0, 100.0]), np.zeros(2)
    arena.view.watchfires()[0].flame = 0.1
    assert maps.pull(arena.view, *near_and_far) == 0

    arena.answer(arena.choice.building(0, 0))

    near, far = maps.pull(arena.view, *near_and_far)
    assert near > far
