import pytest

from components.events import BeaconChanged
from systems import BeaconSystem, LightSystem
from systems.loot import landmarks
from systems.stage import lighting


def tend(arena, seconds):
    arena.repeat(BeaconSystem, seconds)


def test_standing_by_a_beacon_lights_it_and_the_ground_around(stage):
    beacon, rules = stage.view.beacons()[0], stage.rules.beacons
    inside = stage.spawn("slime", beacon.x + rules.radius - 1, beacon.y)
    stage.place(beacon.x, beacon.y)

    tend(stage, rules.seconds * 0.8)
    assert not beacon.flame
    tend(stage, rules.seconds * 0.2 + 0.2)
    stage.place(-250)
    stage.run(LightSystem)

    assert stage.told(BeaconChanged) == [BeaconChanged(True, beacon.x, beacon.y)]
    assert stage.is_lit(inside)


def test_a_short_dodge_loses_only_some_of_the_progress(stage):
    beacon, seconds = stage.view.beacons()[0], stage.rules.beacons.seconds
    stage.place(beacon.x, beacon.y)
    tend(stage, seconds * 0.6)
    stage.place(-250)

    tend(stage, seconds * 0.2)
    assert beacon.kindling == pytest.approx(0.4, abs=0.11)
    tend(stage, seconds)
    assert beacon.kindling == 0


def test_it_burns_until_monsters_put_it_out_and_a_crowd_needs_time_too(stage):
    beacon, least = stage.view.beacons()[0], 1 / stage.rules.beacons.most_wear
    stage.place(-250)
    beacon.flame = 1
    tend(stage, 5)
    assert beacon.flame == 1

    stage.crowd("slime", 500, beacon.x, beacon.y)
    tend(stage, least - 1)
    assert 0 < beacon.flame < 1
    tend(stage, 2)
    assert stage.told(BeaconChanged) == [BeaconChanged(False, beacon.x, beacon.y)]


def test_a_blackout_puts_every_beacon_out_and_none_can_be_lit(stage):
    first, second, *_ = stage.view.beacons()
    second.flame = 1
    stage.place(first.x, first.y)

    lighting.add_oil(-1)
    tend(stage, stage.rules.beacons.seconds + 1)

    assert not any(beacon.flame for beacon in stage.view.beacons())


def test_an_anchored_hero_lights_one_with_the_visit_key_and_must_wait_for_the_next(on_stage):
    arena = on_stage(anchored=True)
    arena.place(-250)
    arena.press(interact=True)

    tend(arena, arena.rules.beacons.call_seconds - 0.5)
    assert len(arena.told(BeaconChanged)) == 1
    tend(arena, 1)
    assert len(arena.told(BeaconChanged)) == 2


def test_the_visit_key_goes_to_a_landmark_first(on_stage):
    arena = on_stage(anchored=True)
    landmarks.place_landmark("altar", 200, 0)
    arena.press(interact=True)

    arena.run(BeaconSystem)

    assert not arena.told(BeaconChanged)


@pytest.mark.parametrize("anchored", [False, True])
@pytest.mark.parametrize(("pacts", "relit"), [([], True), (["cold_ashes"], False)])
def test_one_that_went_out_is_lit_again_unless_it_is_spent(on_stage, anchored, pacts, relit):
    arena = on_stage(anchored=anchored, pacts=pacts)
    beacon = arena.view.beacons()[0]
    lighting.light_beacon(arena.view.hero, beacon)
    lighting.put_out(beacon)
    arena.place(*((-250, 0) if anchored else (beacon.x, beacon.y)))
    arena.press(interact=True)

    tend(arena, arena.rules.beacons.seconds + 1)

    assert bool(beacon.flame) == relit
