import shutil
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.online import ScoreClient
from tests.patience import wait_until
from tests.tools.server.live_server import LiveServer
from tools.server import command

FIRST_MONDAY_NOON = datetime(2027, 1, 11, 12, tzinfo=UTC).timestamp()
LIMITS = {
    "replay_bytes": 200_000,
    "players_per_hour": 20,
    "runs_per_hour": 40,
    "queue": 3,
    "queue_per_player": 2,
    "guides": 1,
    "figures": 3,
    "figures_per_hour": 8,
    "friends": 3,
    "challenges": 2,
    "members": 3,
    "wall": 3,
    "ignored": 2,
    "reports": 3,
}


@pytest.fixture(scope="session")
def hosted(content, tmp_path_factory):
    """It starts from the first release's file, so that every test also tries the migrations."""
    folder = tmp_path_factory.mktemp("server")
    shutil.copy(Path(__file__).parent / "samples/server_1.sqlite", folder / "server.sqlite")
    host = LiveServer(content, folder, FIRST_MONDAY_NOON, **LIMITS)
    yield host
    assert host.kill() == ""


@pytest.fixture
def host(hosted):
    """At noon on a Monday that it has not seen, so that only its board of kills has entries.
    That is always in January, so that no test meets a season's end by its place in the order."""
    noon = datetime(datetime.fromtimestamp(hosted.now, UTC).year + 1, 1, 14, 12, tzinfo=UTC)
    hosted.now = (noon - timedelta(noon.weekday())).timestamp()
    yield hosted
    hosted.finish_its_work()


class Player(ScoreClient):
    keys = count()

    @property
    def id(self):
        return self.account.id

    @property
    def token(self):
        return self.account.token

    def submit(self, replay, challenge=None):
        key = str(next(self.keys))
        self.send_run(key, replay, challenge)
        return self.wait_for_verdict(key)

    def wait_for_verdict(self, key):
        wait_until(
            lambda: key in self.outbox and self.outbox[key].state in ("verified", "rejected")
        )
        return self.outbox[key]

    def befriend(self, other):
        self.ask_friend(other.friends().wait().code).wait()
        other.accept_friend(self.id).wait()


@pytest.fixture
def player(host, tmp_path, monkeypatch):
    """Makes the game's own client, joined under this name unless it is another copy of one."""
    monkeypatch.setattr("game.online.uploader.FIRST_RETRY_SECONDS", 0.03)
    made = []

    def make(name, copy=False):
        made.append(online := Player(tmp_path / str(sum(name.encode()))))
        if not copy:
            online.join(host.address, name).wait()
        return online

    yield make
    for online in made:
        online.close()


@pytest.fixture
def cause():
    def of(call):
        wait_until(lambda: call.done)
        return call.cause

    return of


@pytest.fixture
def host_cli(host):
    """Runs one of the host's commands on the live server's database, and gives its output."""

    def run(*words, status=0):
        result = CliRunner().invoke(command.app, ["--db", str(host.db), *words])
        assert result.exit_code == status, result.output
        return result.output

    return run
