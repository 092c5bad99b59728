"""Jobs on this machine's cores."""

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
_unpacked = lru_cache(1)(pickle.loads)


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
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _settle)
    # An argument of the initialiser would start the workers one after another, not together.
    packed = pickle.dumps(content)
    try:
        # Ctrl-C reaches every process of the terminal, and is the parent's to answer. Workers
        # start with the first jobs, and inherit this deafness while they import.
        heard = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(_work, job, packed) for job in jobs[:count]]
        finally:
            signal.signal(signal.SIGINT, heard)
        futures += (pool.submit(_work, job, packed) for job in jobs[count:])
        for future in as_completed(futures):
            yield future.result()
    except BrokenProcessPool:
        raise LabError("a worker process died; the same command resumes") from None
    finally:
        workers = set(multiprocessing.active_children()) - others
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.terminate()


def _settle() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(job: Job[Any], packed: bytes) -> tuple[str, str]:
    return run_job(job, _unpacked(packed))
