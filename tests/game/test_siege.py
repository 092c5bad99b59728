import pytest

from components.choices import Answer, BuildChoice, DraftChoice
from components.events import WaveStarted
from game import BOTS, ConfigError, Input, Piece, Replay, Run, Start, make_config, verify
from game.testing import edited


def play_to(run, bot, stop):
    """The hero stays home, and leaves the lanes to the towers."""
    while not (stop(run) or run.outcome):
        run.answer(bot.choose(run)) if run.choice else run.step(Input())
        assert not (isinstance(run.choice, DraftChoice) and run.view.waves.wave)


def planning(wave):
    return lambda run: isinstance(run.choice, BuildChoice) and run.choice.wave == wave


@pytest.fixture(scope="module")
def generous(content):
    return edited(content, {"rules.gear": {"wave_drop": 1}})


@pytest.fixture(scope="module")
def held(generous):
    """Two waves held, with the checkpoints of the second and of the pause after it."""
    worn = [Piece(gear=next(iter(generous.gear)), affixes=(next(iter(generous.affix)),))]
    run = Run(generous, make_config(generous, mode="siege", seed=3, gear=worn))
    bot = BOTS["skilled"](3)
    play_to(run, bot, lambda run: run.view.waves.number == 2)
    in_wave = run.checkpoint
    play_to(run, bot, planning(3))
    in_pause, pause, lost = run.checkpoint, run.choice, run.result()
    run.answer(Answer("retreat"))
    return run, in_wave, in_pause, pause, lost


def resumed(run, start):
    stored = Start.model_validate_json(start.model_dump_json())
    return Run(run.content, run.config.model_copy(update={"start": stored}))


@pytest.mark.slow
def test_a_retreat_keeps_all_the_loot_and_the_run_replays_exactly(held, generous):
    run, *_, lost = held
    result = run.result()

    assert (result.outcome, result.wave, len(result.siege.loot)) == ("retreated", 2, 2)
    assert len(lost.siege.loot) == 1
    assert any(key.startswith("tower.") for key in result.damage_dealt)
    stored = Replay.model_validate_json(Replay.of(run).model_dump_json())
    assert verify(generous, stored) == result


def test_a_waves_checkpoint_holds_its_towers_and_goes_straight_to_the_fight(held):
    run, in_wave, *_ = held

    again = resumed(run, in_wave)
    events = again.step(Input())

    assert WaveStarted(2, False, False) in events and again.choice is None
    assert again.checkpoint.carried.siege == in_wave.carried.siege
    assert in_wave.carried.siege.towers and in_wave.carried.siege.loot


def test_a_pauses_checkpoint_comes_back_to_the_same_pause(held):
    run, _, in_pause, pause, _ = held

    again = resumed(run, in_pause)
    play_to(again, BOTS["skilled"](3), planning(3))

    assert (again.choice.plots, again.choice.scrap) == (pause.plots, pause.scrap)


@pytest.mark.slow
def test_a_tower_that_the_packs_have_lost_gives_its_scrap_back(held):
    run, in_wave, *_ = held
    siege, lost = in_wave.carried.siege, ("pack:gone", 0, 1, 1.0, "first", 77)
    gone = siege.model_copy(update={"towers": (lost,), "lantern": 0.25})
    start = in_wave.model_copy(
        update={"carried": in_wave.carried.model_copy(update={"siege": gone})}
    )

    again = resumed(run, start)

    assert (again.view.towers(), again.view.siege.scrap) == ([], siege.scrap + 77)
    assert again.view.lantern.share == 0.25


def test_a_retreat_from_a_resumed_pause_counts_only_the_waves_fought(held):
    run, _, in_pause, *_ = held
    again = resumed(run, in_pause)
    play_to(again, BOTS["skilled"](3), planning(3))

    again.answer(Answer("retreat"))

    assert again.result().wave == run.result().wave == 2


def test_it_cannot_start_past_its_last_wave_where_it_could_never_be_won(content):
    assert make_config(content, mode="siege", start=Start(wave=10)).start.wave == 10
    with pytest.raises(ConfigError, match="waves 1 to 10, not 11"):
        make_config(content, mode="siege", start=Start(wave=11))
