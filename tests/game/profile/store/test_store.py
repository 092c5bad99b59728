import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from game.profile.store import tables
from game.profile.store.store import FILE, ProfileStore
from game.profile.store.tables import ProfileTables
from tests.game.profile.staging import finish_run, warning_kinds

SAMPLE = Path(__file__).parents[1] / "samples" / "profile_1.sqlite"
NOBODY = 65534


@contextmanager
def full_disk(_):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Permissions do not bind root, so root is someone else meanwhile."""
    pytest.importorskip("pwd")
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@pytest.fixture
def folder():
    """Unlike `tmp_path`, another user can reach it."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@pytest.fixture
def sample(profile_folder):
    profile_folder.mkdir()
    return shutil.copyfile(SAMPLE, profile_folder / FILE)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        return file.execute(statement).fetchall()


@pytest.mark.parametrize("blocked", [full_disk, read_only])
def test_play_goes_on_when_nothing_can_be_written_and_is_saved_later(folder, launch, blocked):
    with launch(folder=folder) as earlier:
        finish_run(earlier, gold=200)
    before = (folder / FILE).read_bytes()

    with blocked(folder):
        profile = launch(folder=folder)
        assert finish_run(profile, gold=2000, ranked=True).gold == 1000
        assert profile.collection.buy("hero.mage")
        assert (profile.gold, len(profile.history.recent())) == (100, 2)
        assert len(profile.boards.current()[0].rows) == 1
        assert warning_kinds(profile) == ["unsaved"]
        assert (folder / FILE).read_bytes() == before
    profile.close()

    later = launch(folder=folder)
    assert (later.gold, len(later.history.recent())) == (100, 2)
    assert later.collection.owns("hero.mage")
    assert not warning_kinds(later)


def test_a_folder_that_cannot_be_made_gives_a_message(tmp_path, launch):
    (tmp_path / "file").touch()
    profile = launch(folder=tmp_path / "file" / "home")

    finish_run(profile, gold=200)

    assert (warning_kinds(profile), profile.gold) == (["unsaved"], 100)


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "not a database": lambda path: path.write_bytes(b"rubbish" * 999),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "a digit changed": lambda path: sql(path, "UPDATE state SET json = replace(json, '0', '9')"),
    "a table gone": lambda path: sql(path, "DROP TABLE state"),
    "its version gone": lambda path: sql(path, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_backup_restored(sample, launch, damage):
    (store := ProfileStore(sample.parent)).close()
    asides = {}
    for _ in range(2):
        DAMAGE[damage](sample)
        damaged = sample.read_bytes()

        profile = launch()

        [warning] = profile.take_warnings()
        asides[warning.path] = damaged
        assert (warning.kind, profile.gold) == ("restored", store.state.gold)
    assert [path.read_bytes() for path in asides] == list(asides.values())
    assert len(asides) == 2


def test_damage_that_is_not_yet_noticed_never_reaches_the_backup(sample, launch):
    launch().close()
    sql(sample, "UPDATE runs SET record = x'00' WHERE number = 1")

    with launch() as profile:
        assert not warning_kinds(profile)

    assert warning_kinds(profile) == ["restored"]
    assert len(launch().history.recent()) == len(profile.history) > 0


def test_with_no_sound_backup_both_files_are_set_aside(sample, launch):
    for path in (sample, sample.with_suffix(".backup")):
        path.write_bytes(b"rubbish" * 999)

    profile = launch()

    assert (warning_kinds(profile), profile.gold) == (["reset"], 0)
    assert [path.read_bytes() for path in sample.parent.glob("*damaged*")] == [b"rubbish" * 999] * 2


def test_no_changed_byte_gives_an_error_or_a_wrong_state(sample):
    (sound := ProfileStore(sample.parent)).close()
    whole, backup, rng = sample.read_bytes(), sample.with_suffix(".backup"), Random(1)
    used = [at for at, byte in enumerate(whole) if byte]
    for at in rng.sample(used, 40) + rng.sample(used[:500], 40):
        sample.write_bytes(whole[:at] + bytes([whole[at] ^ rng.randint(1, 255)]) + whole[at + 1 :])
        backup.write_bytes(whole)

        store = ProfileStore(sample.parent)
        for query in (ProfileTables.records, ProfileTables.saves, ProfileTables.journal):
            store.read(query)
        store.close()

        newer = "newer" in [warning.kind for warning in store.warnings]
        assert newer or store.state == sound.state, at


def test_a_newer_file_is_left_untouched(sample, launch):
    sql(sample, f"PRAGMA user_version = {len(tables.MIGRATIONS) + 1}")
    before = sample.read_bytes()

    with launch() as profile:
        finish_run(profile, gold=200)

    assert (warning_kinds(profile), profile.gold) == (["newer"], 100)
    assert (sample.read_bytes(), list(sample.parent.iterdir())) == (before, [sample])


def test_a_migration_runs_once_and_keeps_the_rest(sample, monkeypatch):
    state = ProfileStore(sample.parent).state
    later = [*tables.MIGRATIONS, ("CREATE TABLE later (id)", "INSERT INTO later VALUES (1)")]
    monkeypatch.setattr(tables, "MIGRATIONS", later)

    assert ProfileStore(sample.parent).state == ProfileStore(sample.parent).state == state
    assert sql(sample, "SELECT * FROM later") == [(1,)]


def test_temporary_copies_that_a_kill_left_are_deleted(sample):
    (draft := sample.with_suffix(".draft-1")).touch()
    os.utime(draft, (0, 0))

    ProfileStore(sample.parent).close()

    assert sorted(path.name for path in sample.parent.iterdir()) == ["profile.backup", FILE]


def test_the_sample_of_version_1_opens(sample, launch, content):
    profile = launch(content)

    assert not warning_kinds(profile)
    assert profile.collection.owns("hero.mage")
    assert profile.collection.worn("title") == "title.keeper"
    assert [run.result.outcome for run in profile.history.recent()] == ["won", "won", "lost"]
    assert profile.history.replay(profile.history.recent()[-1]).result.outcome == "lost"
    assert profile.boards.current()[0].best == 10
    assert profile.runs.resume().run.config.hero == "mage"
    assert profile.armoury.worn()["charm"].piece.rarity == "epic"
    assert sum(item.locked + item.reforged for item in profile.armoury.items()) == 2
    assert (profile.maps.statuses()[0].waves, profile.maps.stamina().points) == (10, 40)


def test_ten_thousand_runs_make_no_more_work_than_ten(launch, profile_folder, monkeypatch):
    """Work is counted in steps of SQLite's virtual machine."""
    with launch() as profile:
        finish_run(profile, wave=10, outcome="won", ranked=True)
    connect, steps = sqlite3.connect, []

    def counted(*arguments, **keywords):
        file = connect(*arguments, **keywords)
        file.set_progress_handler(lambda: steps.append(1), 1)
        return file

    def work(first, last):
        more = f"WITH n(i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n WHERE i < {last})"
        for rows in (
            "runs SELECT NULL, i, record FROM n, runs WHERE number = 1",
            "scores SELECT board, first, second + i, i FROM n, scores WHERE length(run) > 9",
            "journal SELECT 0, '', 'run', '{}' FROM n",
        ):
            sql(profile_folder / FILE, f"{more} INSERT INTO {rows}")
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counted)
            profile = launch()
            assert len(profile.boards.current()[0].rows) == len(profile.history.recent(10)) == 10
            assert not profile.runs.saved()
        return len(steps)

    assert 0 < work(2, 11) == work(12, 10_000)
    sql(profile_folder / FILE, "DELETE FROM runs")  # Or the closing backups would read them all.


@pytest.mark.parametrize(
    ("row", "read"),
    [
        ("runs (record) VALUES ('torn')", ProfileTables.records),
        ("saves (saved) VALUES ('torn')", ProfileTables.saves),
        ("journal (detail) VALUES ('torn')", ProfileTables.journal),
    ],
)
def test_a_damaged_file_is_closed_while_the_error_is_still_being_handled(tmp_path, row, read):
    """It is moved aside there and then, which Windows refuses while it is open."""
    with closing(sqlite3.connect(tmp_path / FILE, isolation_level=None)) as file:
        ProfileTables(file).migrate()
        file.executemany(f"INSERT INTO {row}", [()] * 3)
        with pytest.raises(tables.DamagedFileError) as in_hand:
            read(ProfileTables(file))

    with closing(sqlite3.connect(tmp_path / FILE, timeout=0)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert other.in_transaction and in_hand.traceback


def test_the_sample_of_version_2_opens(profile_folder, launch, content):
    profile_folder.mkdir()
    shutil.copy(SAMPLE.with_name("profile_2.sqlite"), profile_folder / FILE)

    profile = launch(content)

    assert not warning_kinds(profile)
    assert profile.hold.is_free("smith") and profile.hold.building("forge").restored == 1
    assert [run.config.captive for run in profile.history.recent()] == ["smith"]
    assert profile.runs.resume().run.config.captive == "innkeeper"
