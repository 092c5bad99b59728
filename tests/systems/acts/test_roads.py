import pytest

from components.choices import Answer
from components.events import EndingReached
from game import IllegalAnswer
from game.testing import edited


@pytest.mark.parametrize("seed", range(4))
def test_two_roads_lead_to_new_stages_with_their_own_omens_and_prizes(at_wave, win_act, seed):
    first, second = win_act(at_wave(10, seed=seed)).roads

    assert all(one and other and one != other for one, other in zip(first, second, strict=True))
    assert {first.stage, second.stage} < {"sunken_fen", "frost_pass", "cinder_forge", "ossuary"}


def test_an_omen_is_never_a_mutator_that_the_run_has(at_wave, win_act, content):
    *held, left = content.mode["survival"].acts[0].omens

    assert {road.omen for road in win_act(at_wave(10, mutators=held)).roads} == {left}


def test_both_roads_after_the_second_act_lead_to_the_eclipse(at_wave, win_act):
    choice = win_act(at_wave(20))

    assert [road.stage for road in choice.roads] == ["eclipse", "eclipse"]
    assert not choice.ending


def test_the_last_act_brings_the_ending_and_then_the_night_goes_on(at_wave, win_act):
    arena = at_wave(30)

    choice = win_act(arena)
    arena.answer(Answer("accept"))
    arena.view.position.x, arena.view.position.y = -280, -140
    arena.view.monsters.speed[:] = 0
    arena.play(8.5)

    assert (choice.roads, choice.ending, len(arena.told(EndingReached))) == ((), True, 1)
    result = arena.game.result()
    assert (result.wave, result.stages[-1], result.ending) == (31, "eclipse", True)


def test_a_road_that_is_not_offered_is_refused(at_wave, win_act):
    arena = at_wave(10)
    win_act(arena)

    with pytest.raises(IllegalAnswer):
        arena.answer(Answer("accept", 2))


def test_a_mode_with_no_acts_goes_on_where_it_is(at_wave, win_act, content):
    choice = win_act(at_wave(10, on=edited(content, {"mode.survival": {"acts": []}})))

    assert (choice.roads, choice.ending) == ((), False)
