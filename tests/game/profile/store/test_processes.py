"""Real processes, forked so that each starts with the content loaded."""

import gc
import multiprocessing
import os
import shutil
import signal
import sqlite3
import sys
import time
from functools import partial
from itertools import count
from random import Random

import pytest

from game import Input, Run, make_config
from game.profile import Profile
from game.profile.store.store import ProfileStore
from game.profile.store.tables import ProfileTables
from tests.game.profile.staging import (
    FakeClock,
    change_state,
    free_residents,
    renew_checkpoint,
    with_kinds,
)
from tests.samples.release_1 import FOLDER

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs a safe fork"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]
BANKED = 50
STAGES = ("started", "launched", "begun", "saved", "paid")


@pytest.fixture
def run(goalless, tmp_path):
    with Run(with_kinds(goalless, hint={}), make_config(goalless)) as run:
        run.step(Input())
        run.view.progression.gold = 2 * BANKED
        play_and_quit(run, tmp_path / "warm", 1)
        yield run


def fork(target, *arguments):
    process = multiprocessing.get_context("fork").Process(target=target, args=arguments)
    gc.disable()  # A collection in the child would copy every page that it shares.
    process.start()
    gc.enable()
    return process


def play_and_quit(run, folder, runs, tell=lambda stage: None):
    """Plays the same run again and again. Each is worth as much saved as it is finished."""
    tell("started")
    with Profile(run.content, folder, FakeClock()) as profile:
        tell("launched")
        for _ in range(runs):
            session = profile.runs.begin(run)
            tell("begun")
            renew_checkpoint(run)
            session.observe([])
            assert profile.runs.saved() or runs > 1
            tell("saved")
            session.finish()
            tell("paid")
        assert not profile.take_warnings()


def stored(folder):
    """The state, and how many runs are paid and how many saved."""
    store = ProfileStore(folder)
    paid, saved = (
        store.read(lambda tables: tables.newest_run_ids(-1)),
        store.read(ProfileTables.saves),
    )
    assert not store.warnings
    assert not {one.record.id for one in saved} & set(paid)
    return store.state, len(paid), len(saved)


def stages_before_a_kill(run, folder, rng):
    """Kills the game a moment after one of its stages."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    game = fork(play_and_quit, run, folder, 1, sender.send)
    sender.close()
    with receiver:
        heard = [receiver.recv() for _ in range(rng.randint(1, len(STAGES)))]
        time.sleep(rng.uniform(0, 0.004))
        game.kill()
        game.join()
    game.close()
    return heard


def stages_before_a_commit(run, folder, number):
    """Kills the game inside a transaction, which a timed kill may never do."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    playing = play_and_quit, run, folder, 1, sender.send
    fork(partial(die_at_statement, word="COMMIT"), number, *playing).join()
    with receiver, sender:
        return [receiver.recv() for _ in STAGES if receiver.poll()]


@pytest.mark.slow
def test_two_hundred_kills_lose_nothing_and_pay_each_run_once(run, goalless, profile_folder):
    rng, known, torn = Random(7), 0, 0
    for number in range(200):
        if number % 10 == 9:
            heard = stages_before_a_commit(run, profile_folder, number // 10)
        else:
            heard = stages_before_a_kill(run, profile_folder, rng)
        torn += number % 10 == 9 and (profile_folder / "profile.sqlite-journal").exists()

        state, paid, saved = stored(profile_folder)
        assert (state.runs, state.gold) == (paid, paid * BANKED)
        assert state.gems == goalless.progress.gems.first_launch * len(state.done)
        assert known + ("saved" in heard) <= paid + saved <= known + 1
        assert not saved or "paid" not in heard
        known = paid + saved

    assert torn, "no kill fell inside a transaction"
    assert not list(profile_folder.glob("*damaged*"))


@pytest.mark.slow
def test_two_copies_at_once_lose_nothing(run, goalless, profile_folder):
    copies = [fork(play_and_quit, run, profile_folder, 8) for _ in range(2)]
    for copy in copies:
        copy.join()

    state, paid, saved = stored(profile_folder)
    assert [copy.exitcode for copy in copies] == [0, 0]
    assert (state.runs, paid, saved, state.gold) == (16, 16, 0, 16 * BANKED)
    assert state.gems == goalless.progress.gems.first_launch


def die_at_statement(number, action, *arguments, word=""):
    """Does the action, but kills this process as that SQL statement begins. It counts only those
    that start with `word`."""
    connect, statements = sqlite3.connect, count()

    def trace(statement):
        if statement.startswith(word) and next(statements) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*arguments, **keywords):
        connection = connect(*arguments, **keywords)
        connection.set_trace_callback(trace)
        return connection

    sqlite3.connect = traced
    action(*arguments)


def folders_after_each_kill(source, action):
    """Yields a copy of the profile for a kill at each statement, and last one for no kill."""
    for number in count():
        folder = shutil.copytree(source, source.with_name(f"killed_{number}"))
        game = fork(die_at_statement, number, action, folder)
        game.join()
        assert game.exitcode in (0, -signal.SIGKILL)
        yield folder
        if game.exitcode == 0:
            return


def everything_in(folder):
    store = ProfileStore(folder)
    rows = [store.read(query) for query in (ProfileTables.records, ProfileTables.saves)]
    assert not store.warnings
    return store.state, *rows


@pytest.mark.slow
def test_a_kill_at_any_statement_of_the_first_launch_loses_nothing_of_release_1(
    content, profile_folder
):
    profile_folder.mkdir()
    shutil.copy(FOLDER / "profile.sqlite", profile_folder)

    def launch(folder):
        Profile(content, folder, FakeClock())

    found = []
    for folder in folders_after_each_kill(profile_folder, launch):
        launch(folder)
        found.append(everything_in(folder))

    assert len(found) > 10 and found[-1][0].rescaled
    assert all(one == found[-1] for one in found)


@pytest.mark.slow
def test_a_kill_at_any_statement_of_a_purchase_takes_the_gold_only_with_the_step(
    goalless, profile_folder
):
    with Profile(goalless, profile_folder, FakeClock()) as profile:
        free_residents(profile)
        change_state(profile, gold=10**5)
    before = everything_in(profile_folder)[0]

    def buy(folder):
        assert Profile(goalless, folder, FakeClock()).hold.restore("market")

    *killed, after = (
        everything_in(folder)[0] for folder in folders_after_each_kill(profile_folder, buy)
    )

    assert after.gold == before.gold - goalless.building["market"].steps[0].gold
    assert after.restored == {"market": 1} and "relic.third_eye" in after.owned - before.owned
    assert len(killed) > 10 and all(state in (before, after) for state in killed)
