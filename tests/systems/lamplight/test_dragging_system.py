import pytest

from components.ecs.world import set_resource
from components.stage import Light

THIEF = {"drinks": 0.001, "drags": 30}


def test_a_thief_drags_the_lantern_away_from_the_hero_and_goes_with_it(circle):
    arena = circle(THIEF)
    arena.the(Light).x, arena.the(Light).y = -100, 0
    thief = arena.spawn("slime", -90, 0, speed=0)

    arena.play(2)

    assert arena.the(Light).x == pytest.approx(-158, abs=4)
    assert arena.position(thief)[0] == pytest.approx(arena.the(Light).x + 10, abs=1)


def test_it_is_never_dragged_past_its_limit_or_into_an_obstacle(circle):
    arena = circle(THIEF, obstacle={"places": [(-30, 8)], "radius": 10})
    arena.place(-200)
    light = arena.the(Light)
    light.x, light.y = -70, 0
    arena.spawn("slime", -70, -30, speed=0)

    for _ in range(25):
        arena.play(0.2)
        assert arena.least_gap(light.x, light.y) > 0
    assert light.x == 0


def test_the_obstacles_of_an_earlier_stage_do_not_stop_it(circle):
    arena = circle(THIEF, obstacle={"places": [(-130, 0)], "radius": 20})
    set_resource(arena.view.stage.model_copy(update={"obstacles": {}}))
    arena.the(Light).x, arena.the(Light).y = -100, 0
    arena.spawn("slime", -90, 0, speed=0)

    arena.play(1)

    assert (arena.the(Light).x, arena.the(Light).y) == pytest.approx((-128, 0), abs=4)


@pytest.mark.parametrize("guard", ["carried", "anchored", "stunned"])
def test_a_thief_cannot_always_drag(circle, guard):
    arena = circle(THIEF, {"anchored": guard == "anchored"})
    light = arena.the(Light)
    light.x = -200
    thief = arena.spawn("slime", light.x, light.y + 20, speed=0)
    if guard == "carried":
        arena.place(light.x, light.y)
        light.carrier = arena.view.hero
    if guard == "stunned":
        arena.afflict(thief, "stunned")
    before = light.x, light.y

    arena.play(0.8)

    assert (light.x, light.y) == before
