"""Runs jobs in processes on this machine."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from typing import Any

from game import Content
from tools.balance.errors import LabError
from tools.balance.work.job import Job, run_job

MAX_PROCESSES = 61
"""Windows can wait on no more."""
_unpickle_cached = lru_cache(1)(pickle.loads)


def run_in_pool(
    jobs: Sequence[Job[Any]], content: Content, processes: int | None
) -> Generator[tuple[str, str]]:
    """Each job's key and result, as it finishes."""
    worthwhile = min(os.cpu_count() or 1, len(jobs) // jobs[0].jobs_per_process)
    count = min(processes or worthwhile, len(jobs), MAX_PROCESSES)
    if count <= 1:
        yield from (run_job(job, content) for job in jobs)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _init_worker)
    # An argument of the initialiser would start the workers one after another, not together.
    pickled = pickle.dumps(content)
    try:
        # Ctrl-C reaches every process of the terminal, but only the parent should handle it.
        # Workers start with the first jobs, and so ignore it too while they import.
        previous_handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(_run_in_worker, job, pickled) for job in jobs[:count]]
        finally:
            signal.signal(signal.SIGINT, previous_handler)
        futures += (pool.submit(_run_in_worker, job, pickled) for job in jobs[count:])
        for future in as_completed(futures):
            yield future.result()
    except BrokenProcessPool:
        raise LabError("a worker process died; the same command resumes") from None
    finally:
        workers = set(multiprocessing.active_children()) - others
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.terminate()


def _init_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_in_worker(job: Job[Any], pickled: bytes) -> tuple[str, str]:
    return run_job(job, _unpickle_cached(pickled))
