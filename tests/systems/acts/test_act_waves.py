import pytest

from data.schema.acts import ActDef
from data.schema.waves import WaveDef
from systems.acts.act_waves import scaled
from systems.waves import wave_plan

RULES = ActDef(difficulty=(2, 4), floor=(400, 800), budget=(300, 300), xp=(10, 30), gold=(5, 5))
GROUPS = [
    {"monster": "slime", "count": 10, "at": 0.5, "surge": True},
    {"monster": "wolf", "count": 10, "at": 0.5},
]
WAVE = WaveDef(budget=100, floor=100, floor_rate=10, elite_cost=10, groups=GROUPS)


def test_an_act_rises_evenly_from_its_first_wave_to_its_last():
    waves = scaled([WAVE] * 3, RULES)

    assert [(one.difficulty, one.floor, one.xp) for one in waves] == [
        *((3, 400, 10), (4, 600, 20), (5, 800, 30))
    ]


def test_the_horde_and_its_surges_grow_faster_than_elites_and_other_groups():
    [wave] = scaled([WAVE], RULES)

    assert (wave.floor_rate, wave.budget / wave.elite_cost) == (40, 20)
    assert [group.count for group in wave.groups] == [40, 20]


@pytest.mark.parametrize(("number", "rank"), [(15, "boss"), (20, "elite_boss"), (30, "elite_boss")])
def test_a_later_act_has_the_bosses_of_its_own_stage(at_wave, number, rank):
    arena = at_wave(number)

    planned = {group.monster for groups in wave_plan.arrivals(number) for group in groups}

    [boss] = [name for name in planned if "boss" in arena.content.monster[name].rank]
    assert arena.content.monster[boss].rank == rank
    assert (boss == "lantern_eater") == (number == 30)
    assert all(arena.content.admits(arena.view.stage_id, name) for name in planned)


def test_only_the_waves_after_the_ending_grow_without_end(at_wave):
    at_wave(32)

    assert [wave_plan.past_authored(number) for number in (11, 25, 30, 32)] == [0, 0, 0, 2]
