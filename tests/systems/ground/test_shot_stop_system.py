import pytest

from components.events import ShotsStopped


@pytest.mark.parametrize("stops", [True, False])
def test_an_obstacle_stops_both_sides_shots_only_if_it_says_so(ground, content, stops):
    wall = {"lines": [[(40, -100), (40, 100)]], "radius": 3, "stops_shots": stops}
    shape = content.skill["fireball"].shape.model_copy(update={"speed": 600, "splash": (0,)})
    arena = ground(obstacle=wall, changes={"skill.fireball": {"shape": shape}})
    monster = arena.spawn("slime", 48, speed=0, health=1000)

    arena.cast("fireball", at=monster)
    arena.cast("fireball", by=monster)
    arena.play(1)

    assert (arena.health(monster) == 1000, arena.health() == 100) == (stops, stops)
    assert sum(len(event.x) for event in arena.told(ShotsStopped)) == 2 * stops
