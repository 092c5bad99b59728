"""Real processes, forked so that each starts with the content loaded."""

import gc
import multiprocessing
import sys
import time
from random import Random

import pytest

from game import Input, Run, make_config
from game.profile import Profile
from game.profile.store.store import ProfileStore
from game.profile.store.tables import ProfileTables
from tests.game.profile.staging import FakeClock, renew_checkpoint, with_kinds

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


def test_two_hundred_kills_lose_nothing_and_pay_each_run_once(run, goalless, profile_folder):
    rng, known, torn = Random(7), 0, 0
    for _ in range(200):
        receiver, sender = multiprocessing.Pipe(duplex=False)
        game = fork(play_and_quit, run, profile_folder, 1, sender.send)
        sender.close()
        with receiver:
            heard = [receiver.recv() for _ in range(rng.randint(1, len(STAGES)))]
            time.sleep(rng.uniform(0, 0.004))
            game.kill()
            game.join()
        game.close()
        torn += (profile_folder / "profile.sqlite-journal").exists()

        state, paid, saved = stored(profile_folder)
        assert (state.runs, state.gold) == (paid, paid * BANKED)
        assert state.gems == goalless.progress.gems.first_launch * len(state.done)
        assert known + ("saved" in heard) <= paid + saved <= known + 1
        assert not saved or "paid" not in heard
        known = paid + saved

    assert torn, "no kill fell inside a transaction"
    assert not list(profile_folder.glob("*damaged*"))


def test_two_copies_at_once_lose_nothing(run, goalless, profile_folder):
    copies = [fork(play_and_quit, run, profile_folder, 8) for _ in range(2)]
    for copy in copies:
        copy.join()

    state, paid, saved = stored(profile_folder)
    assert [copy.exitcode for copy in copies] == [0, 0]
    assert (state.runs, paid, saved, state.gold) == (16, 16, 0, 16 * BANKED)
    assert state.gems == goalless.progress.gems.first_launch
