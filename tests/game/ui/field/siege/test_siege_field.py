import numpy as np
import pytest

from game.testing import Arena, edited
from game.ui.field import FieldOptions
from game.ui.field.scenery.ground import _depth_in_lanes
from game.ui.field.siege.build_overlay import BuildOverlay


@pytest.fixture
def siege(camera, base_content):
    camera.arena = Arena(base_content, mode="siege")
    yield camera.arena
    camera.arena.close()


def test_every_lane_is_road_from_end_to_end_and_no_plot_is(base_content):
    for siege_map in base_content.map.values():
        inside = _depth_in_lanes(siege_map)
        for lane in siege_map.lanes:
            for point in lane.points:
                assert inside[round(180 - point.y), min(round(point.x + 320), 639)] > 0
        assert all(inside[round(180 - at.y), round(at.x + 320)] < 0 for at in siege_map.plots)


def test_a_range_is_drawn_as_far_as_it_reaches(camera, siege):
    before, place = camera.capture(), siege.view.siege.map.plots[2]
    camera.field.build_overlay = BuildOverlay(frozenset(), frozenset(), 2, 80)

    rows, columns = camera.changed(before).nonzero()

    assert np.hypot(columns - 319.5 - place.x, rows - 179.5 - place.y).max() == pytest.approx(
        80, abs=1
    )


@pytest.mark.parametrize("name", ["arrow", "fire", "frost", "mortar", "storm", "ballista"])
def test_a_towers_attack_crosses_the_gap_and_is_not_red(camera, siege, name):
    camera.field.options = FieldOptions(shake=0, damage_numbers=False)
    siege.build(name, 3, 60, -20)
    siege.spawn("slime", 120, -20, health=1e6, speed=0)
    gap, danger = np.s_[140:240, 397:425], np.array([255, 70, 82])
    before, pictures = camera.capture()[gap], []
    for _ in range(2):
        camera.play(14 if name == "mortar" else 6)
        pictures.append(camera.capture()[gap])

    assert (np.abs(np.array(pictures) - before).sum(axis=3) > 150).sum() > 8
    assert np.abs(np.array(pictures) - danger).sum(axis=3).min() > 30


def test_a_gate_whose_lane_the_map_lacks_is_not_drawn(camera, base_content):
    def picture(**changes):
        short = {"lanes": base_content.map["mill_road"].lanes[:1], **changes}
        camera.arena = Arena(
            edited(base_content, {"map.mill_road": short}), mode="siege", map="mill_road"
        )
        taken = camera.capture()
        camera.arena.close()
        return taken

    [gate] = base_content.map["mill_road"].gates
    bare = picture(gates=())

    assert gate.lane == 2 and (picture() == bare).all()
    assert (picture(gates=(gate.model_copy(update={"lane": 1}),)) != bare).any()
