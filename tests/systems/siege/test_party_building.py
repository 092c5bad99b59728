import pytest

from game import Answer, Input, Run, Start, make_config


@pytest.fixture
def pause(content):
    with Run(content, make_config(content, mode="siege", seed=1, party=["mage"])) as run:
        while not run.choice:
            run.step(Input())
        yield run, run.for_seat(0), run.for_seat(1)


def test_every_hero_builds_from_one_purse_and_the_wave_waits_for_the_last(pause):
    run, first, second = pause
    scrap, price = first.choice.scrap, second.choice.plans[0].price

    second.answer(second.choice.building(2, 0))

    assert first.choice.scrap == scrap - price and first.choice.plots[2].tower
    assert not first.can(first.choice.building(2, 1))
    first.answer(Answer("leave"))
    assert first.choice is None and second.choice and run.view.siege.phase == "plan"
    second.answer(Answer("leave"))
    assert run.choice is None and run.view.siege.phase == "ready"


def test_a_tower_is_still_its_builders_after_continue(pause, content):
    run, first, second = pause
    first.answer(first.choice.building(0, 0))
    second.answer(second.choice.building(1, 0))
    for seat in (first, second):
        seat.answer(Answer("leave"))
    run.step(Input())

    saved = run.config.model_dump() | {"start": run.checkpoint.model_dump()}
    with Run(content, make_config(content, **saved)) as again:
        assert [(t.plot, t.owner.seat) for _, t in again.view.towers()] == [(0, 0), (1, 1)]


def test_only_the_leader_calls_a_retreat(content):
    config = make_config(content, mode="siege", seed=1, party=["mage"], start=Start(wave=2))
    with Run(content, config) as run:
        while not run.choice:
            run.step(Input())

        assert [run.for_seat(seat).can(Answer("retreat")) for seat in (0, 1)] == [True, False]
