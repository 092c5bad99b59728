"""Jobs on this machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from game import Content
from tools.balance.errors import LabError
from tools.balance.work.job import Job, carry_out

MOST_PROCESSES = 61
"""Windows can wait on no more."""
_content: Content


def in_pool(
    jobs: Sequence[Job[Any]], content: Content, processes: int | None
) -> Generator[tuple[str, str]]:
    """Each job's key and result, as it finishes."""
    count = min(processes or os.cpu_count() or 1, len(jobs), MOST_PROCESSES)
    if count <= 1:
        yield from (carry_out(job, content) for job in jobs)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _settle, (content,))
    try:
        for future in as_completed([pool.submit(_work, job) for job in jobs]):
            yield future.result()
    except BrokenProcessPool:
        raise LabError("a worker process died; the same command resumes") from None
    finally:
        workers = set(multiprocessing.active_children()) - others
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.terminate()


def _settle(content: Content) -> None:
    global _content
    _content = content
    # Ctrl-C reaches every process of the terminal, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(job: Job[Any]) -> tuple[str, str]:
    return carry_out(job, _content)
