"""Several workers, here or on a cluster, give the verdicts of one."""

import subprocess
import sys
import time
import zlib
from threading import Event

import pytest

from game.online import ApiError
from game.online.protocol import RunReport
from tests.patience import PATIENCE_SECONDS, wait_until
from tests.tools.server.live_server import LiveServer
from tests.tools.server.short_runs import record_run, to_bytes
from tools.server.context import ServerContext
from tools.server.limits import ServerLimits
from tools.server.store.database import Database
from tools.server.verification.queue import VerificationQueue
from tools.server.verification.verifier import Submission
from tools.server.verification.worker import VerifierProcess
from tools.server.worker_process import OverLimitError, WorkerUnavailableError


class Uploads:
    """A database whose queue holds these replays, each from a player of the same name."""

    def __init__(self, content, folder, **replays):
        self.server = ServerContext(content, Database(folder / "s.sqlite"), ServerLimits())
        self.names = {}
        with self.server.db.write() as sql:
            for number, (name, replay) in enumerate(replays.items()):
                sent = zlib.compress(to_bytes(replay) + b" " * number)
                self.names[sent] = name
                sql.change(
                    "INSERT INTO players (id, name, code, token_hash) VALUES (?, ?, ?, ?)",
                    *[name] * 4,
                )
                sql.change(
                    "INSERT INTO runs (number, id, player, digest, received, report, rules)"
                    " VALUES (?, ?, ?, '', ?, '', ?)",
                    *(number, name, name, time.time(), content.rules_version),
                )
                sql.change("INSERT INTO replays VALUES (?, ?)", number, sent)

    def verdicts(self):
        with self.server.db.read() as sql:
            rows = sql.rows("SELECT report FROM runs WHERE status != 'pending'")
        reports = (RunReport.model_validate_json(report) for (report,) in rows)
        return {report.id: report.cause or report.status for report in reports}


class FakeVerifiers:
    def __init__(self, count, verify):
        self.capacity, self.verify = lambda: count, verify
        self.interrupt = self.close = lambda: None


def verdicts_of(content, uploads):
    submissions = {name: Submission(sent, time.time()) for sent, name in uploads.names.items()}
    return {name: one.run(content, ServerLimits()) for name, one in submissions.items()}


def test_a_slow_run_holds_up_only_its_own_seed_and_is_not_taken_for_the_copy(content, tmp_path):
    run = record_run(content)
    uploads = Uploads(content, tmp_path, slow=run, copier=run, other=record_run(content, 2))
    played, go_on = verdicts_of(content, uploads), Event()

    def verify(submission):
        if (name := uploads.names[submission.replay]) == "slow":
            go_on.wait(PATIENCE_SECONDS)
        return played[name]

    (queue := VerificationQueue(uploads.server, FakeVerifiers(2, verify))).start()
    early = wait_until(uploads.verdicts)
    go_on.set()
    wait_until(lambda: len(uploads.verdicts()) == 3)
    queue.stop()

    assert early == {"other": "verified"}
    assert uploads.verdicts() == {"slow": "verified", "copier": "copy", "other": "verified"}


def test_a_run_keeps_its_place_while_no_worker_can_take_it(content, tmp_path, monkeypatch):
    monkeypatch.setattr("tools.server.verification.queue.RETRY_SECONDS", 0.01)
    run = record_run(content, 2)
    uploads, failures = Uploads(content, tmp_path, first=run, second=run), [1, 2, 3]
    played = verdicts_of(content, uploads)

    def verify(submission):
        if failures:
            raise WorkerUnavailableError(failures.pop())
        return played[uploads.names[submission.replay]]

    (queue := VerificationQueue(uploads.server, FakeVerifiers(1, verify))).start()
    wait_until(lambda: len(uploads.verdicts()) == 2)
    queue.stop()

    assert uploads.verdicts() == {"first": "verified", "second": "copy"}


@pytest.mark.parametrize(("limit", "cause"), [("time", "too_slow"), ("memory", "too_large")])
def test_a_run_past_a_workers_limit_is_refused_by_a_cause_that_release_1_knows(
    monkeypatch, limit, cause
):
    def call(*_):
        raise OverLimitError(limit)

    monkeypatch.setattr(VerifierProcess, "call", call)
    refusal = VerifierProcess(None, ServerLimits()).verify(None)

    assert isinstance(refusal, ApiError) and refusal.cause == cause


@pytest.mark.slow
def test_workers_and_a_cluster_that_loses_one_in_mid_run_give_the_same_verdicts(content, tmp_path):
    distributed, psutil = pytest.importorskip("distributed"), pytest.importorskip("psutil")
    long, short = record_run(content, 900), record_run(content)
    edited = short.model_copy(update={"result": short.result.model_copy(update={"kills": 99})})
    replays = [long, edited, short, short, record_run(content, 2, ranked=False, difficulty="easy")]

    def verdicts(name, *options, meanwhile=lambda host, runs: None):
        (folder := tmp_path / name).mkdir()
        host = LiveServer(content, folder, time.time(), *options)
        try:
            runs = []
            for replay in replays:
                token = host.call("POST", "players", {"name": "Mira"})[1]["token"]
                runs.append(host.call("POST", "runs", to_bytes(replay), token)[1]["id"])
            meanwhile(host, runs)
            return [host.verdict(run) | {"id": None} for run in runs]
        finally:
            host.kill()

    def start_worker():
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--no-nanny", "--no-dashboard", "--nthreads=1", f"--local-directory={tmp_path}"]
        command += ["--host=127.0.0.1", "--dashboard-address=127.0.0.1:0"]
        workers.append(subprocess.Popen(command))

    def replace_the_busy_worker(host, runs):
        start_worker()
        child = wait_until(psutil.Process(workers[0].pid).children)[0]
        workers[0].kill()
        assert host.call("GET", f"runs/{runs[0]}")[1]["status"] == "pending"
        start_worker()
        wait_until(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)

    workers = []
    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=0, scheduler_kwargs={"dashboard": False}, **here
    ) as cluster:
        try:
            address = f"--scheduler={cluster.scheduler_address}"
            on_cluster = verdicts("cluster", address, meanwhile=replace_the_busy_worker)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()

    assert [report["cause"] for report in on_cluster] == [None, "edited", None, "copy", "unranked"]
    assert verdicts("local", "--workers=2") == on_cluster
