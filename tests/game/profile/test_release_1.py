"""A profile that release 1 wrote."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game import Run, verify
from game.profile.core.scoring import score_of
from game.profile.core.unlocks import LOCKABLE, WEARABLE, behind_steps
from game.releases import content_for
from tests.game.profile.staging import warning_kinds
from tests.samples.release_1 import EXPECTED, FOLDER, matches, play_scripted


@pytest.fixture
def profile(launch, profile_folder, content):
    profile_folder.mkdir()
    shutil.copy(FOLDER / "profile.sqlite", profile_folder)
    return launch(content)


def test_each_replay_in_the_history_plays_to_its_result(profile, content):
    records = profile.history.recent()

    assert [record.result.mode for record in records] == ["siege", "survival", "daily", "survival"]
    assert not warning_kinds(profile)
    for record in records:
        assert verify(content, profile.history.replay(record)) == record.result


def test_each_replay_on_a_board_plays_to_its_result(profile, content):
    records = [row.record for table in profile.boards.current() for row in table.rows if row.record]

    assert [record.result.mode for record in records] == ["survival", "daily"]
    for record in records:
        assert verify(content, profile.history.replay(record)) == record.result


@pytest.mark.parametrize("sample", EXPECTED["codes"], ids=lambda sample: sample["result"]["hero"])
def test_a_challenge_code_starts_the_run_that_it_did(profile, sample):
    session = profile.runs.begin(Run(*profile.runs.challenge(sample["code"])))

    play_scripted(session.run, session.observe)

    record = session.finish().record
    assert matches(record.result, sample["result"])
    assert (record.rules, record.ranked, record.config.stage) == (1, False, None)


def test_the_saved_runs_continue_on_their_own_rules_and_are_paid(profile, content):
    for expected in EXPECTED["saves"]:
        session, gold = profile.runs.resume(), profile.gold

        play_scripted(session.run, session.observe)

        record = session.finish().record
        assert session.run.content.rules_version == 1
        assert matches(record.result, expected["result"])
        assert profile.gold - gold >= record.earned.gold == expected["gold"]
        assert verify(content, profile.history.replay(record)) == record.result
    assert (profile.runs.saved(), len(profile.history)) == (None, 6)
    assert "spyglass" in [item.piece.gear for item in profile.armoury.items()]


def test_an_old_run_that_is_saved_again_keeps_its_rules(profile):
    session = profile.runs.resume()
    first = session.run.checkpoint

    play_scripted(session.run, session.observe)

    resumed = profile.runs.resume().run
    assert resumed.config.start != first and resumed.content.rules_version == 1


def test_a_new_run_is_saved_and_continued_on_todays_rules(profile, content):
    session = profile.runs.begin(Run(content, profile.runs.config()))
    play_scripted(session.run, session.observe)

    assert profile.runs.resume().run.content.rules_version == content.rules_version


def test_an_anchored_run_of_release_1_stays_on_the_board_that_it_was_on(profile, content):
    result = profile.history.recent()[1].result

    assert score_of(content.board["wave"], result, True, None, anchored=True)
    assert not score_of(content.board["wave_anchored"], result, True, None, anchored=True)


def sql(path, query):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as file:
        return file.execute(query).fetchone()[0]


def test_it_keeps_all_that_it_had_and_release_1_will_now_leave_it_alone(
    launch, profile_folder, content
):
    sample = Path(__file__).parent / "samples" / "profile_1.sqlite"
    profile_folder.mkdir()
    shutil.copy(sample, profile_folder / "profile.sqlite")
    old = json.loads(sql(sample, "SELECT json FROM state"))

    state = launch(content)._context.state

    assert old["owned"] and state.owned >= set(old["owned"])
    assert state.done.items() >= old["done"].items() and state.met >= set(old["met"])
    assert state.gold >= old["gold"] and state.gems >= old["gems"]
    assert (state.items.keys(), state.worn) == (old["items"].keys(), old["worn"])
    assert sql(sample, "PRAGMA user_version") == 1
    assert sql(profile_folder / "profile.sqlite", "PRAGMA user_version") == 2


def test_nothing_that_it_offered_is_locked_anew_or_put_behind_a_building(content):
    old, behind = content_for(content, 1), behind_steps(content)
    keys = [
        f"{kind}.{name}"
        for kind in (*LOCKABLE, *WEARABLE, "achievement")
        for name in getattr(old, kind)
    ]

    assert len(keys) > 200 and not behind.keys() & keys
    for key in keys:
        if not getattr(old.entry(key), "unlock", None):
            assert not getattr(content.entry(key), "unlock", None), key
