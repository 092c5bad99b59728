"""Progress from release 1, whose runs killed a third as many."""

import shutil

from game.profile.store.store import ProfileStore
from tests.game.profile.staging import finish_run
from tests.samples.release_1 import FOLDER


def copy_release_1(folder, change=lambda state, tables: None):
    """Returns its state and its saved runs."""
    folder.mkdir()
    shutil.copy(FOLDER / "profile.sqlite", folder)
    store = ProfileStore(folder)
    store.write(change)
    found = store.state, store.read(lambda tables: tables.saves())
    store.close()
    return found


def share(profile, key):
    return next(one.share for one in profile.goals.achievements() if one.key == key)


def test_progress_keeps_its_share_through_any_number_of_launches(launch, profile_folder, content):
    def played(state, tables):
        state.counts.amounts |= {"achievement.many_kills": 25_000, "achievement.long_combo": 400}

    old, _ = copy_release_1(profile_folder, played)

    for profile in (launch(content), launch(content)):
        assert share(profile, "achievement.many_kills") == 0.5
        assert share(profile, "achievement.long_combo") == 0.8
        assert profile._context.state.owned >= old.owned
        assert set(profile._context.state.done) >= set(old.done)


def test_a_saved_run_keeps_its_share_and_its_place(launch, profile_folder, content):
    _, old = copy_release_1(profile_folder)

    new = launch(content)._context.store.read(lambda tables: tables.saves())

    def kills(saves):
        return [one.record.earned.counts.amounts.get("achievement.many_kills", 0) for one in saves]

    assert kills(new) == [3 * count for count in kills(old)] and any(kills(old))


def test_a_mark_stays_an_honour_and_is_not_paid_again(launch, profile_folder):
    def played(state, tables):
        [key] = state.kills
        state.kills[key], state.done[f"board.{key}#10000"] = {"warrior": 10_000}, 1

    copy_release_1(profile_folder, played)
    profile = launch()
    profile.runs.give_up()

    assert profile.runs.config(mode="siege").honours == 1
    notices = profile.take_notices() + finish_run(profile, kills=1).notices
    assert "board.kills" not in [notice.key for notice in notices]


def test_a_siege_earns_goals_and_honours_at_release_1s_pace(launch, content):
    profile = launch(content)

    finish_run(profile, kills=10_000, mode="siege")

    assert share(profile, "achievement.many_kills") == 10_000 / 50_000
    assert profile.runs.config(mode="siege").honours == 1


def test_a_mark_that_was_reached_and_not_yet_paid_is_paid(launch, profile_folder):
    def played(state, tables):
        [key] = state.kills
        state.kills[key], state.standings[key] = {"warrior": 10_000}, 10_000

    copy_release_1(profile_folder, played)

    assert "board.kills" in [notice.key for notice in launch().take_notices()]
