from components.choices import Answer
from components.events import MonstersSpawned
from components.waves import WaveState

TOMB = {
    "sprite": "barrow",
    "places": [{"x": 250, "y": 130}],
    "hits": 99,
    "sends": {"monster": "husk", "every": 1},
}


def test_a_tomb_sends_only_while_a_wave_is_arriving(on_map):
    arena = on_map({"waves": True}, breakables={"tomb": TOMB})

    def sent():
        return sum(event.summoned for event in arena.told(MonstersSpawned))

    arena.play(1)
    arena.answer(Answer("leave"))
    arena.play(2.5)
    assert sent() == 2

    arena.the(WaveState).arrivals.clear()
    arena.play(2)
    assert sent() == 2
