import pytest

from components.acts import ActRoad
from game import Input, Run, Start, make_config
from game.configs import checked, is_ranked
from systems.acts import travel
from systems.stage import captives


def at_wave(content, wave, **fields):
    run = Run(content, make_config(content, seed=1, start=Start(wave=wave), **fields))
    while run.view.waves.number < wave or not run.view.waves.wave:
        run.step(Input())
    return run


def cages(run, resident="smith"):
    return [mark for mark in run.view.landmarks() if mark.id == run.content.resident[resident].cage]


@pytest.mark.parametrize(
    ("captive", "stage", "later", "expected"),
    [
        ("smith", "gate_road", 0, 1),
        ("smith", "gate_road", -1, 0),
        ("smith", "gate_road", 1, 0),
        ("smith", "frost_pass", 0, 0),
        (None, "gate_road", 0, 0),
    ],
)
def test_the_cage_comes_in_its_wave_of_its_stage(content, captive, stage, later, expected):
    wave = content.resident["smith"].wave + later
    with at_wave(content, wave, captive=captive, stage=stage) as run:
        assert len(cages(run)) == expected


def test_it_stands_in_the_dark_and_a_resumed_run_has_just_the_one(content):
    with at_wave(content, content.resident["smith"].wave, captive="smith") as run:
        [cage], front = cages(run), run.view.light.front
        config = checked(content, run.config.model_copy(update={"start": run.checkpoint}))
    with Run(content, config) as resumed:
        for _ in range(5):
            resumed.step(Input())

        assert cage.x > front and resumed.view.waves.wave
        assert [(one.x, one.y, one.until) for one in cages(resumed)] == [
            (cage.x, cage.y, cage.until)
        ]


@pytest.mark.parametrize(("resident", "expected"), [("scribe", 1), ("trader", 0)])
def test_a_later_act_has_the_cage_only_if_no_earlier_one_could(content, resident, expected):
    with at_wave(content, 10, captive=resident) as run:
        travel.begin_act(ActRoad("frost_pass"))
        run.view.waves.number += content.resident[resident].wave

        captives.place_cage_if_due()

        assert len(cages(run, resident)) == expected


def test_nobody_waits_in_a_ranked_run_the_daily_or_a_siege(content):
    given = {"captive": "smith", "extra_roads": 1}
    ranked, daily = make_config(content, True, **given), make_config(content, mode="daily", **given)

    assert [(one.captive, one.extra_roads) for one in (ranked, daily)] == [(None, 0)] * 2
    assert make_config(content, mode="siege", **given).captive is None
    for field, value in given.items():
        assert not is_ranked(content, ranked.model_copy(update={field: value}))
