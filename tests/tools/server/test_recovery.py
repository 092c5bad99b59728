"""Kills, restarts, backups and unusable files."""

import shutil
import socket
import sqlite3
import sys
import time
import zlib
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from game.online import ApiError
from game.online.protocol import RunReport
from tests.patience import wait_until
from tests.tools.server.short_runs import record_run, to_bytes
from tools.cli import main
from tools.server.context import ServerContext
from tools.server.limits import ServerLimits
from tools.server.store.database import Database
from tools.server.store.schema import MIGRATIONS
from tools.server.verification import verifier
from tools.server.verification.queue import VerificationQueue
from tools.server.verification.worker import VerifierProcess
from tools.server.worker_process import WorkerDiedError

SAMPLES = Path(__file__).with_name("samples")
SAMPLE_TOKEN = "mira"


@pytest.fixture
def cli(monkeypatch, capsys):
    def call(*words):
        monkeypatch.setattr(sys, "argv", ["lanternhold", "server", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, capsys.readouterr().err

    return call


def test_the_first_releases_file_still_serves_all_that_it_held(host):
    def get(route):
        return host.call("GET", route, token=SAMPLE_TOKEN)[1]

    (old,) = get("boards/wave?day=2026-12-14")["entries"]
    assert (old["name"], get(f"runs/{old['run']}/replay")["result"]["ticks"]) == ("米拉", 400)
    assert get("rewards")["rewards"][0]["rank"] == 1
    assert get("challenges")["challenges"][0]["friend"]["result"]["ticks"] == 40
    assert get("friends")["friends"][0]["name"] == "Bo"
    assert get("club")["wall"][0]["text"] == "Hold the light"


def test_a_browser_is_told_what_the_address_is(host):
    with build_opener(ProxyHandler({})).open(host.address) as page:
        assert b"This is a Lanternhold server" in page.read()


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_file_of_each_version_opens_with_its_runs(tmp_path, version):
    path = shutil.copy(SAMPLES / f"server_{version}.sqlite", tmp_path / "server.sqlite")

    with Database(path).read() as sql:
        assert sql.rows("SELECT DISTINCT rules FROM runs") == [(1,)]


@pytest.mark.slow
def test_a_run_with_its_202_outlives_a_kill_and_is_in_a_backup(host, content, tmp_path, cli):
    assert host.address.startswith("http://127.0.0.1:")
    host.hold.touch()
    status, sent = host.call("POST", "runs", to_bytes(record_run(content)), SAMPLE_TOKEN)
    assert cli("--db", host.db, "--backup", tmp_path / "copy.sqlite") == (0, "")

    assert host.kill() == ""
    host.hold.unlink()
    host.start()

    assert (status, host.verdict(sent["id"])["status"]) == (202, "verified")
    with Database(tmp_path / "copy.sqlite").read() as sql:
        assert sql.value("SELECT status FROM runs WHERE id = ?", sent["id"]) == "pending"


def test_a_replay_that_kills_its_worker_holds_up_no_other(content, tmp_path, monkeypatch):
    server, seen = ServerContext(content, Database(tmp_path / "s.sqlite"), ServerLimits()), []
    replays = {"poison": b"poison", "unlucky": to_bytes(record_run(content, 2))}
    replays["fine"] = to_bytes(record_run(content, 2))
    with server.db.write() as sql:
        for number, (name, replay) in enumerate(replays.items()):
            sql.change(
                "INSERT INTO runs (number, id, player, digest, received, report, rules)"
                " VALUES (?, ?, ?, '', ?, '', ?)",
                *(number, name, name, time.time(), content.rules_version),
            )
            sql.change("INSERT INTO replays VALUES (?, ?)", number, zlib.compress(replay))

    def verify(_, submission):
        seen.append(
            next(n for n, one in replays.items() if one == zlib.decompress(submission.replay))
        )
        if seen[-1] == "poison" or seen == ["poison", "unlucky"]:
            raise WorkerDiedError
        return verifier.verify_submission(content, server.limits, submission)

    def reports():
        with server.db.read() as sql:
            rows = sql.rows("SELECT report FROM runs WHERE status != 'pending' ORDER BY number")
        return len(rows) == 3 and [RunReport.model_validate_json(one) for (one,) in rows]

    monkeypatch.setattr(VerifierProcess, "verify", verify)
    (queue := VerificationQueue(server)).start()
    verdicts = [(one.status, one.cause) for one in wait_until(reports)]
    queue.stop()

    assert verdicts == [("rejected", "crashed"), ("verified", None), ("verified", None)]
    assert seen == ["poison", "unlucky", "fine", "poison", "unlucky"]


def test_a_run_is_verified_only_by_the_rules_under_which_it_arrived(content):
    old = record_run(content, 1).model_copy(update={"rules": 1})

    with pytest.raises(ApiError, match="rules version 1"):
        verifier.verify_submission(
            content, ServerLimits(), verifier.Submission(zlib.compress(to_bytes(old)), 0)
        )


@pytest.mark.parametrize("kind", ["not a database", "not a score server's", "later release"])
def test_an_unusable_database_is_named_and_left_alone(cli, tmp_path, kind):
    path = tmp_path / "file"
    if kind == "not a database":
        path.write_text("Dear diary, " * 100)
    else:
        if kind == "later release":
            Database(path).close()
        with closing(sqlite3.connect(path)) as file:
            file.executescript("CREATE TABLE other (x); PRAGMA user_version = 99")
    before = path.read_bytes()

    for words in (["--port", 0], ["--backup", tmp_path / "copy"]):
        status, message = cli("--db", path, *words)
        assert (status, message.count("\n")) == (1, 1) and kind in message
    assert path.read_bytes() == before and not list(tmp_path.glob("copy*"))


def test_the_command_says_what_is_wrong_in_one_line(cli, tmp_path, monkeypatch):
    path = tmp_path / "s.sqlite"
    assert "no such database" in cli("--db", path, "--backup", tmp_path / "copy")[1]
    Database(path).close()
    assert "exists already" in cli("--db", path, "--backup", path)[1]
    assert "no such folder" in cli("--db", path, "--backup", tmp_path / "no" / "copy")[1]
    assert "with --db" in cli("players", "--db", tmp_path / "absent")[1]
    assert "server players` shows ids" in cli("remove", "player", "Mira", "--db", path)[1]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in cli("--db", path, "--port", taken.getsockname()[1])[1]
    assert cli("--limit", "queue=0")[0] == cli("--limit", "patience=1")[0] == 2

    monkeypatch.setitem(sys.modules, "fastapi", None)
    wanted = (
        "lanternhold server needs the server extra. "
        'In a clone of the game, run: pip install ".[server]"\n'
    )
    assert cli("--port", 0) == (1, wanted)
