import pytest

from components.events import SkillCast

FIRES = {"places": [{"x": 0, "y": 0}], "radius": 60, "burns": 1}


def shots(arena, x=0):
    arena.build("arrow", 1, x, 40)
    arena.spawn("slime", x + 30, 40, health=1e6, speed=0)
    arena.play(4)
    return len(arena.told(SkillCast))


@pytest.mark.parametrize("pace", [0, 0.5, 2])
def test_a_hazard_sets_the_pace_of_the_towers_in_it(on_map, pace):
    hazards = {"moon": {"places": [{"x": 0, "y": 40}], "radius": 30, "tower_pace": pace}}

    usual, inside = shots(on_map(hazards=hazards), x=200), shots(on_map(hazards=hazards))

    assert usual >= 5
    assert inside == pytest.approx(usual * pace, abs=1.5)


def test_a_tower_stops_only_if_its_own_fire_is_out(on_map):
    counts = []
    for flame, x in ((1, 0), (0, 200), (0, 0)):
        arena = on_map(watchfires=FIRES)
        arena.view.watchfires()[0].flame = flame
        counts.append(shots(arena, x))

    assert counts[0] == counts[1] > 1 >= counts[2]
