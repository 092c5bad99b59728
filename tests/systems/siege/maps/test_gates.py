from components.choices import Answer
from components.events import TollPaid
from components.waves import WaveState
from game.bots.siege import maps

GATES = [{"lane": lane, "place": {"x": 300, "y": 0}} for lane in (1, 2, 3)]


def paused(on_map, **keys):
    arena = on_map({"waves": True}, waves=["last_assault"] * 2, **keys)
    arena.play(1)
    return arena


def by_lane(arena):
    return [sum(one.number for one in arena.choice.coming if one.lane == n) for n in range(3)]


def test_a_shut_lanes_monsters_come_by_the_next(on_map):
    arena = paused(on_map, gates=GATES)
    first, second, third = by_lane(arena)

    arena.answer(Answer("gate", 2))
    assert by_lane(arena) == [first + third, second, 0]

    arena.answer(Answer("gate", 0))
    assert by_lane(arena) == [0, first + second, third]
    assert not arena.game.can(Answer("gate", 3)) and not arena.game.can(Answer("gate", -1))

    arena.answer(Answer("leave"))
    arena.play(0.1)
    assert {group.lane for groups in arena.view.waves.arrivals for group in groups} == {1, 2}
    assert on_map({"start": arena.game.checkpoint}, gates=GATES).view.gates.shut == [0]


def test_only_an_open_gate_pays_its_toll(on_map):
    arena = paused(on_map, gates=[GATES[0] | {"toll": 30}, GATES[1] | {"toll": 7, "shut": True}])
    arena.answer(Answer("leave"))
    arena.play(0.02)
    before, waves = arena.view.siege.scrap, arena.the(WaveState)
    waves.arrivals.clear()
    waves.pending_spawns.clear()

    arena.play(0.1)

    assert arena.told(TollPaid) == [TollPaid(30)]
    assert arena.view.siege.scrap == before + 30 + arena.content.wave["last_assault"].scrap


def test_the_bot_shuts_the_lane_that_its_towers_guard_least(on_map):
    arena = paused(on_map, gates=GATES)
    arena.answer(arena.choice.building(1, 0))

    arena.answer(maps.turn_gate(arena.game, arena.choice))

    assert arena.view.gates.shut == [2]
    assert maps.turn_gate(arena.game, arena.choice) is None
