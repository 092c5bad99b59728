import pytest

from components.stage import Prizes
from components.units import NEVER
from game import BOTS, Replay, Run, Start, make_config, play, verify
from systems import feature
from systems.ground.feature import GroundFeature

SCATTERED = {"scatter": {"count": 12}}


def places(view):
    return sorted((one.id, *one.body, one.hits_left) for one in view.breakables())


def test_it_does_not_run_on_a_stage_with_no_ground_and_no_road_from_it(ground):
    ground(config={"mode": "horde"})

    assert not any(isinstance(one, GroundFeature) for one in feature.active())


def test_the_seed_scatters_breakables_clear_of_obstacles(ground):
    rock = {"places": [(50, 0)], "radius": 100}
    first, same, other = (
        ground(breakable=SCATTERED, obstacle=rock, config={"seed": seed}) for seed in (1, 1, 2)
    )

    assert places(first.view) == places(same.view) != places(other.view)
    x, y, _ = zip(*(one.body for one in first.view.breakables()), strict=True)
    assert len(x) == 12 and first.least_gap(x, y) > 2


def test_each_kind_appears_in_its_wave_and_only_some_return(ground):
    near = {"places": [(20, 0)], "aimed_at": False}
    kinds = {"once": near, "again": near | {"returns": True}, "late": near | {"from_wave": 2}}
    arena, seen = ground(breakables=kinds), []

    for _ in range(3):
        arena.next_wave()
        seen.append({one.id for one in arena.view.breakables()})
        arena.cast("frost_nova")
        arena.play(0.1)

    assert seen == [{"once", "again"}, {"again", "late"}, {"again"}]


@pytest.mark.parametrize("returns", [True, False])
def test_a_placed_landmark_waits_where_it_stands(ground, returns):
    arena = ground(landmarks=[{"landmark": "food", "x": 200, "y": 50, "returns": returns}])
    arena.next_wave(), arena.next_wave()
    arena.play(0.5)
    [mark] = arena.view.landmarks()
    assert (mark.x, mark.y, mark.until) == (200, 50, NEVER)

    arena.place(200, 50)
    arena.play(0.1)
    assert not arena.view.landmarks()
    arena.next_wave()

    assert len(arena.view.landmarks()) == returns


def test_a_checkpoint_keeps_what_is_broken_and_what_is_not(ground):
    crates = SCATTERED | {"places": [(20, 0)], "hits": 2}
    marks = [{"landmark": "food", "x": 200, "y": 50}]
    arena = ground(breakables={"crates": crates, "pot": {"places": [(0, 20)]}}, landmarks=marks)
    arena.the(Prizes).next_at = 10_000
    arena.next_wave()
    arena.cast("frost_nova")
    arena.play(0.1)
    arena.next_wave()
    start = Start.model_validate_json(arena.game.checkpoint.model_dump_json())

    with Run(arena.content, arena.game.config.model_copy(update={"start": start})) as resumed:
        play(resumed, BOTS["idle"](0), 0.05)

        assert places(resumed.view) == places(arena.view)
        assert ("crates", 20, 0, 7, 1) in places(resumed.view)
        assert [(mark.x, mark.until) for mark in resumed.view.landmarks()] == [(200, NEVER)]


@pytest.mark.slow
def test_a_run_on_every_kind_of_ground_replays(ground):
    content = ground(
        obstacle={"lines": [[(-100, -60), (-100, 60)]], "stops_shots": True},
        breakable=SCATTERED | {"blast": {"radius": 40, "damage": 5}},
        hazard={"places": [(-50, 0)], "radius": 60, "damage": 2, "push": (10, 0), "slide": 0.3},
    ).content

    with Run(content, make_config(content, seed=3, stage="open_field", party=["mage"])) as run:
        result = play(run, [BOTS["skilled"](1), BOTS["novice"](2)], 11)

        assert verify(content, Replay.of(run)) == result
        assert any(name.startswith("Breakable") for name in run.field_hashes())
