import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game import make_config
from game.testing import edited
from tests.patience import PATIENCE_SECONDS
from tools.balance.errors import LabError
from tools.balance.trials.run_trial import RunTrial
from tools.balance.work.job import run_job
from tools.balance.work.result_cache import ResultCache


@pytest.fixture(scope="module")
def jobs(content):
    configs = (make_config(content, hero="mage", seed=seed) for seed in range(4))
    return [RunTrial(config=config, bot="skilled", seconds=1.5) for config in configs]


@pytest.fixture(scope="module")
def expected(content, jobs):
    return [job.perform(content) for job in jobs]


@pytest.fixture
def performed(monkeypatch, jobs, expected):
    """The seeds that are played, each answered at once with its true result."""
    seeds = []

    def perform(job, content):
        seeds.append(job.config.seed)
        return expected[job.config.seed]

    monkeypatch.setattr(RunTrial, "perform", perform)
    return seeds


def test_a_job_is_done_once_for_each_content_and_rules(
    executor, content, jobs, performed, monkeypatch
):
    executor.run_all("runs", content, [jobs[0], jobs[1], jobs[0]])
    executor.run_all("runs", content, jobs[1:3])
    assert performed == [0, 1, 2]

    replace(executor, fresh=True).run_all("runs", content, jobs[:1])
    executor.run_all("runs", edited(content, {"hero.mage": {"health": 1}}), jobs[1:2])
    monkeypatch.setattr("tools.balance.work.result_cache.RULES_VERSION", 0)
    executor.run_all("runs", content, jobs[2:3])
    assert performed == [0, 1, 2] * 2


def test_a_cut_off_line_costs_only_its_own_job(executor, content, jobs, expected, performed):
    executor.run_all("runs", content, jobs[:3])
    path = ResultCache(executor.folder, content).path
    path.write_bytes(path.read_bytes()[:-40])

    assert (
        executor.run_all("runs", content, jobs[:4])
        == executor.run_all("runs", content, jobs[:4])
        == expected[:4]
    )
    assert performed == [0, 1, 2, 2, 3]


def test_cached_results_of_format_1_are_read_and_other_lines_are_ignored(tmp_path, content, jobs):
    cache = ResultCache(tmp_path, content)
    sample = (Path(__file__).parents[1] / "samples/kept_1.jsonl").read_bytes()
    cache.path.write_bytes(sample + b'\r\n{"format":2,"job":"x","found":{}}\n[]\n\xff\n')

    [text] = cache.read().values()
    assert jobs[0].parse_result(text).result.hero == "mage"


@pytest.mark.slow
def test_spawned_processes_give_the_same_results(executor, content, jobs, expected):
    assert replace(executor, processes=2).run_all("runs", content, jobs) == expected


def test_a_worker_of_another_release_is_refused(content, jobs):
    with pytest.raises(LabError, match="rules version"):
        run_job(jobs[0], content, rules=0)


@pytest.mark.slow
def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(
    executor, content, jobs, expected, tmp_path
):
    distributed = pytest.importorskip("distributed")
    killed = []

    class Killer(distributed.SchedulerPlugin):
        def transition(self, key, start, finish, *args, **kwargs):
            task = cluster.scheduler.tasks.get(key)
            if finish == "processing" and "run_job" in key and not killed:
                killed.append(workers[int(task.processing_on.name)])
                killed[0].kill()

    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=0, scheduler_kwargs={"dashboard": False}, **here
    ) as cluster:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--no-nanny", "--no-dashboard", "--nthreads=2", f"--local-directory={tmp_path}"]
        command += ["--host=127.0.0.1", "--dashboard-address=127.0.0.1:0"]
        workers = [subprocess.Popen([*command, f"--name={name}"]) for name in range(2)]
        try:
            cluster.wait_for_workers(2, timeout=PATIENCE_SECONDS)
            cluster.scheduler.add_plugin(Killer(), name="killer")
            found = replace(executor, scheduler=cluster.scheduler_address).run_all(
                "runs", content, jobs
            )
            assert [worker.poll() is None for worker in workers].count(True) == 1
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()

    assert found == expected
