import json
from pathlib import Path
from random import Random

import pytest

from game import Run, make_config, play
from game.bots import BOTS
from game.profile import Profile
from game.profile.store.state import RunEarnings
from game.testing import edited
from tools.balance.careers.player import play_career
from tools.balance.careers.run_pool import RunPool, lost_after, moved_to, read_runs, write_runs
from tools.balance.trials.kept_run import KeptMoment, KeptRun, RunKeeper


@pytest.fixture(scope="module")
def clear(content):
    """A made-up clear of ten waves, each a minute long and leaving 100 more gold."""
    config = make_config(content, seed=1)
    with Run(content, config) as run:
        result = run.result().model_copy(update={"outcome": "won", "wave": 10, "ticks": 36_000})

    def moment(wave, *events):
        measures = {"wave": wave, "seconds": 60 * wave, "gold": 100 * wave, "stage": 1}
        having = ["hero.warrior", "stage.gate_road"]
        return KeptMoment(having=having, measures=measures, events=[(*one, ()) for one in events])

    moments = [moment(wave, ("wave_end", "", wave)) for wave in range(1, 11)]
    moments.append(moment(10, ("act", "stage.gate_road", 1), ("run_end", "hero.warrior", 1)))
    earned = RunEarnings(waves=10, cleared_ticks=36_000)
    return KeptRun(
        bot="skilled", config=config, result=result, earned=earned, gold_left=1000, moments=moments
    )


def opened_in(career):
    return {one.key: one.run for one in career.openings}


def test_a_kept_run_pays_a_profile_as_playing_it_would(content, tmp_path):
    played, paid = (Profile(content, tmp_path / name, lambda: 2e9) for name in "ab")
    with played, paid, Run(content, played.runs.config(seed=1)) as run:
        session, keeper = played.runs.begin(run), RunKeeper(run, "skilled")
        play(
            run,
            BOTS["skilled"](1),
            25,
            lambda events: (session.observe(events), keeper.watch(events)),
        )
        kept = KeptRun.model_validate_json(keeper.finish().model_dump_json())
        record = session.finish().record

        gold = content.progress.bank.gold_for(kept.gold_left, kept.earned.waves)
        earned = kept.earned.model_copy(update={"gold": gold})
        paid.runs.pay_for(record.model_copy(update={"earned": earned}), kept.counted)

        assert paid.gold == played.gold > 0
        assert paid.goals.achievements() == played.goals.achievements()
        assert paid.goals.unlocks() == played.goals.unlocks()
        assert any(way.goal and way.have for way in paid.goals.unlocks())


def test_a_run_that_is_lost_early_keeps_only_its_first_waves(clear):
    lost = lost_after(clear, 3)

    assert [event.on for event, _ in lost.counted] == ["wave_end"] * 3 + ["run_end"]
    assert (lost.gold_left, lost.result.ticks, lost.earned.cleared_ticks) == (300, 180 * 60, None)


def test_a_run_that_is_moved_wins_the_other_stage(clear):
    moved = moved_to(clear, "ossuary").counted

    assert [event.subject for event, _ in moved if event.on == "act"] == ["stage.ossuary"]
    assert all("stage.gate_road" not in situation.having for _, situation in moved)


def test_a_novices_run_is_drawn_only_while_the_player_learns(content, clear):
    pool = RunPool(content, [clear, clear.model_copy(update={"bot": "novice"})])

    drawn = [pool.draw("warrior", "gate_road", learning, Random(0)) for learning in (True, False)]

    assert [run.bot for run in drawn] == ["novice", "skilled"]


def test_a_dearer_step_opens_later_from_the_same_runs(content, clear):
    forge = content.building["forge"]
    dear = (forge.steps[0].model_copy(update={"gold": 2500}), *forge.steps[1:])
    usual, later = (
        opened_in(play_career(one, RunPool(one, [clear]), 0, learning=2, hours=2))
        for one in (content, edited(content, {"building.forge": {"steps": dear}}))
    )

    assert usual["resident.smith"] == later["resident.smith"] == 1
    assert usual["building.forge#1"] < later.get("building.forge#1", 99)
    assert "resident.scribe" not in usual or usual["resident.scribe"] > usual["stage.sunken_fen"]


@pytest.mark.slow
def test_the_command_reports_from_a_file_of_kept_runs(balance, clear, tmp_path):
    write_runs(tmp_path / "kept.jsonl", [clear])

    status, out, _ = balance("career --kept kept.jsonl --careers 2 --hours 0.5 --json", plots=True)

    found = json.loads(out)
    assert not status and 0 < found["pace"]["hours_to_last"]["value"] < 1
    assert found["unlocks"]["resident.smith"]["runs"]["value"] == 1
    assert found["unlocks"]["hero.cat"]["careers"] == 0
    assert (tmp_path / "balance-career.html").read_text("utf-8").count("<svg") == 3


def test_it_plays_and_writes_the_runs_if_the_file_is_missing(balance, tmp_path):
    line = "career --kept new.jsonl --hero warrior --stage gate_road --seconds 2 --hours 0.02"

    status, out, _ = balance(f"{line} --careers 1 --jobs 1")

    assert not status and "1 kept bot run by 1 of" in out
    assert len((tmp_path / "new.jsonl").read_text("utf-8").splitlines()) == 1


def test_a_file_of_something_else_is_refused_by_its_line(balance, tmp_path):
    (tmp_path / "kept.jsonl").write_bytes(b"\xef\xbb\xbf\r\n{}\r\n")

    status, _, error = balance("career --kept kept.jsonl")

    assert status == 1 and "kept.jsonl:2: this is not a run" in error


def test_version_1_of_the_file_of_kept_runs_is_read():
    [run] = read_runs(Path(__file__).parents[1] / "samples" / "career_1.jsonl")

    assert (run.format, run.config.hero) == (1, "warrior") and run.result.kills and run.counted
