from components.events import WatchfireChanged
from components.waves import WaveState
from systems import WatchfireSystem

FIRES = {"places": [{"x": 0, "y": 0}], "radius": 60, "burns": 1, "seconds": 0.5}


def test_a_fire_burns_down_in_a_wave_and_a_hero_feeds_it(on_map, content):
    arena = on_map(watchfires=FIRES)
    [fire] = arena.view.watchfires()
    arena.run(WatchfireSystem)
    assert fire.flame == 1

    arena.the(WaveState).wave = content.wave["scouts"]
    arena.run(*[WatchfireSystem] * 12)
    assert fire.flame == 0

    arena.view.position.x, arena.view.position.y = 10, 0
    arena.run(*[WatchfireSystem] * 6)
    assert fire.flame == 1
    assert [event.lit for event in arena.told(WatchfireChanged)] == [False, True]
