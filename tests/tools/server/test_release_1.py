"""A server's database and a player's outbox that release 1 wrote, after both are upgraded."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from game import Input, verify
from game.online import ApiError, ScoreClient
from game.replay import Playback
from tests.patience import wait_until
from tests.samples.release_1 import FOLDER, WRITTEN_AT
from tests.tools.server.live_server import LiveServer
from tests.tools.server.short_runs import record_run, to_bytes

QUEUED_RUN = "3dcc93629ae1900d"


@pytest.fixture(scope="module")
def upgraded(content, tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    shutil.copy(FOLDER / "server.sqlite", folder)
    host = LiveServer(content, folder, WRITTEN_AT)
    host.verdict(QUEUED_RUN)
    yield host
    assert host.kill() == ""


@pytest.fixture
def bo(upgraded, tmp_path):
    """His outbox holds the queued run, and one that was never sent."""
    with closing(sqlite3.connect(shutil.copy(FOLDER / "online.sqlite", tmp_path))) as file, file:
        for table in ("accounts", "outbox"):
            file.execute(f"UPDATE {table} SET address = ?", [upgraded.address])
    online = ScoreClient(tmp_path)
    yield online
    online.close()


@pytest.mark.slow
def test_a_run_that_waited_in_the_queue_is_verified_by_its_own_rules_and_counts(upgraded, bo):
    report = upgraded.verdict(QUEUED_RUN)

    assert report["status"] == "verified"
    assert bo.board("kills").wait().me.score == 7 + report["result"]["kills"] > 7


def test_the_outbox_gets_its_verdict_and_sends_no_old_run(bo):
    def states():
        return {key: (upload.state, upload.cause) for key, upload in bo.outbox.items()}

    wait_until(lambda: states() == {"queued": ("verified", None), "unsent": ("rejected", "rules")})


def test_each_replay_on_the_boards_plays_to_its_result(bo, content):
    entries = [*bo.board("wave").wait().entries, bo.board("kills").wait().me]

    assert len({entry.run for entry in entries}) == 3
    for entry in entries:
        assert verify(content, bo.replay(entry.run).wait()).ticks == entry.ticks


def test_an_old_challenge_can_be_raced_but_an_upload_on_old_rules_is_refused(upgraded, bo, content):
    (challenge,) = bo.challenges().wait().challenges
    race = bo.race(content, challenge).wait()
    answer = record_run(Playback(content, race.ghost).run.content, 10, config=race.config)

    status, error = upgraded.call("POST", f"runs?challenge={challenge.id}", to_bytes(answer), "bo")

    assert (answer.rules, status, error["cause"]) == (1, 400, "rules")
    assert "rules version 1" in error["reason"]
    with pytest.raises(ApiError, match="earlier release"):
        bo.challenge("mira", QUEUED_RUN).wait()


def test_an_old_runs_moves_are_still_known_as_a_copy_on_todays_rules(upgraded, bo, content):
    (challenge,) = bo.challenges().wait().challenges
    original = bo.replay(challenge.sender.run).wait()
    inputs = [Input(*held) for ticks, held in original.play["inputs"] for _ in range(ticks)]
    copy = record_run(content, 120, inputs.__getitem__, seed=original.result.seed)

    sent = upgraded.call("POST", "runs", to_bytes(copy), "bo")[1]

    assert upgraded.verdict(sent["id"])["cause"] == "copy"
