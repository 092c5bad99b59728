"""Today's server answers as release 1's did, and release 1's files lose nothing in the upgrade.

`samples/exchanges_1.jsonl` holds requests to release 1's own server, which was serving
`samples/server_1.sqlite`, and its responses, less the `play` of each replay.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from game.online.storage import ClientStore
from tests.samples.release_1 import FOLDER
from tests.tools.server.live_server import LiveServer
from tools.server.store import database
from tools.server.store.database import Database, UnusableDatabaseError

SAMPLES = Path(__file__).with_name("samples")
RECORDED_AT = datetime(2026, 12, 22, 12, tzinfo=UTC).timestamp()
CHECKS = ("user_version", "integrity_check", "foreign_key_check")
RANDOM_WORD = re.compile(r"\b(?:[0-9a-f]{16}|[0-9a-f]{64}|[0-9A-Z]{4}-[0-9A-Z]{4})\b")
"""An id, a token or a code."""


def assert_holds(new, old, renamed):
    """`new` may have more keys. `renamed` learns today's word for each that was drawn at random."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_holds(new[key], value, renamed)
        # Release 1's game ignores unknown keys, except in a reward.
        assert "reward" not in old or new["reward"] == old["reward"]
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair, renamed)
    elif isinstance(old, str) and RANDOM_WORD.fullmatch(old):
        assert RANDOM_WORD.fullmatch(new) and renamed.setdefault(old, new) == new
    else:
        assert new == old


@pytest.mark.slow
def test_each_released_route_answers_as_it_did(content, tmp_path):
    path = shutil.copy(SAMPLES / "server_1.sqlite", tmp_path / "server.sqlite")
    renamed = {word: word for word in RANDOM_WORD.findall(str(tables_of(path)))}
    host = LiveServer(content, tmp_path, RECORDED_AT)
    try:
        for line in (SAMPLES / "exchanges_1.jsonl").read_text("utf-8").splitlines():
            old = json.loads(line)
            sent = json.loads(RANDOM_WORD.sub(lambda word: renamed.get(word[0], word[0]), line))

            status, response = host.call(*sent["request"].split(), sent["body"], sent["token"])

            assert status == old["status"], line
            assert_holds(response, old["response"], renamed)
    finally:
        assert host.kill() == ""


def tables_of(path):
    """Every row, by table and then by column."""
    with closing(sqlite3.connect(path)) as file:
        file.row_factory = sqlite3.Row
        names = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: list(map(dict, file.execute(f"SELECT * FROM {name}"))) for (name,) in names}


def layout_of(path):
    with closing(sqlite3.connect(path)) as file:
        statements = file.execute("SELECT name, sql FROM sqlite_master").fetchall()
        checks = [file.execute(f"PRAGMA {name}").fetchall() for name in CHECKS]
    return {name: "".join((sql or "").split()) for name, sql in statements}, checks


def open_server_file(folder):
    Database(folder / "server.sqlite").close()


def open_player_file(folder):
    with ClientStore(folder).open():
        pass


@pytest.mark.parametrize(
    ("sample", "name", "open_file"),
    [
        (SAMPLES / "server_1.sqlite", "server.sqlite", open_server_file),
        (FOLDER / "server.sqlite", "server.sqlite", open_server_file),
        (FOLDER / "online.sqlite", "online.sqlite", open_player_file),
    ],
)
def test_a_released_file_keeps_every_row_and_gets_a_new_files_layout(
    tmp_path, sample, name, open_file
):
    before = tables_of(path := shutil.copy(sample, tmp_path / name))

    open_file(tmp_path)
    open_file(tmp_path / "new")

    after = tables_of(path)
    for table, rows in before.items():
        for new, old in zip(after[table], rows, strict=True):
            assert new.items() >= old.items()
    assert sum(map(len, before.values())) > 2
    assert layout_of(path) == layout_of(tmp_path / "new" / name)
    assert layout_of(path)[1] == [[(2,)], [("ok",)], []]


def test_an_upgrade_that_fails_half_way_leaves_release_1s_file(tmp_path, monkeypatch):
    path = shutil.copy(SAMPLES / "server_1.sqlite", tmp_path / "server.sqlite")
    before, (first, second) = (tables_of(path), layout_of(path)), database.MIGRATIONS[:2]
    monkeypatch.setattr(database, "MIGRATIONS", [first, (*second, "SELECT no_such_column")])

    with pytest.raises(UnusableDatabaseError):
        Database(path)

    assert (tables_of(path), layout_of(path)) == before


def test_results_from_before_the_upgrade_are_not_news(host):
    (old,) = host.call("GET", "challenges", token="mira")[1]["challenges"]

    assert old["sender"]["seen"] and old["friend"]["seen"]
