import pytest

from components.config import Arrival, SendOrder
from components.events import SendAnnounced, SendMade
from components.versus import SENT_BY
from game import ConfigError, Input, Replay, Run, make_config, verify
from game.testing import Arena
from systems import feature


def test_other_modes_ignore_its_inputs_and_do_not_store_them(content):
    with Run(content, make_config(content, seed=1)) as run:
        run.step(Input())
        assert len(Replay.of(run).play["inputs"][0][1]) == 9
        events = run.step(Input(send=SendOrder("rats", 1), arrival=Arrival("rats", 1, 0)))

    assert run.view.versus is None
    assert not [event for event in events if isinstance(event, SendMade | SendAnnounced)]


def test_an_arrival_is_in_the_replay(content, rules):
    with Run(content, make_config(content, True, mode="versus", seed=1)) as run:
        run.step(Input(arrival=Arrival("shields", 1, 0)))
        for _ in range(int(rules.warning * 60)):
            run.step(Input())
        assert run.view.column(SENT_BY).any()
        replay = Replay.model_validate_json(Replay.of(run).model_dump_json())

    assert verify(content, replay).state_hash == replay.result.state_hash


def test_sent_monsters_come_on_top_of_the_horde():
    counts = []
    for mark in (0, 1):
        arena = Arena(mode="versus", stage="gate_road", waves=True)
        for _ in range(100):
            arena.spawn("slime", x=900)
        arena.view.column(SENT_BY)[:] = mark
        arena.play(0.5)
        counts.append(arena.view.monsters.count)
        arena.close()

    assert counts[0] == 100 < counts[1]


def test_overtime_goes_by_the_clock(arena, rules):
    arena.skip(rules.overtime)
    before = arena.health(arena.spawn("slime"))
    arena.skip(2 * rules.overtime_step)

    after = arena.health(arena.spawn("slime"))

    assert after == pytest.approx(before * (1 + rules.overtime_strength) ** 2) != before
    assert feature.active()[-1].monster_pace() == 1 + 2 * rules.overtime_pace > 1


def test_a_party_cannot_play_it(content):
    with pytest.raises(ConfigError, match="a field of their own"):
        make_config(content, mode="versus", party=["mage"])
