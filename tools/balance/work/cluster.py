"""Runs jobs on a Dask cluster, whose workers need this release but not the packs."""

import logging
import pickle
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing
from typing import Any

from distributed import Client, Future, KilledWorker, as_completed

from game import RULES_VERSION, Content
from tools.balance.errors import LabError
from tools.balance.work.job import Job, run_job

CONNECT_SECONDS = 10


class Cluster:
    """A connection to a scheduler. Dask gives a lost worker's jobs to the others."""

    def __init__(self, address: str, content: Content) -> None:
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise LabError(f"no Dask scheduler answers at {address}: {error}") from None
        # Unlike scattered data, a task's result is made again when its worker is lost.
        self._content = self._client.submit(pickle.loads, pickle.dumps(content), pure=False)

    @property
    def is_connected(self) -> bool:
        """False once the scheduler is lost, or has lost the content."""
        return self._client.status == "running" and self._content.status not in (
            "cancelled",
            "error",
        )

    def worker_count(self) -> int:
        return len(self._client.nthreads())

    def submit(self, job: Job[Any]) -> "Future[tuple[str, str]]":
        """The future of the job's key and result."""
        return self._submit_all([job])[0]

    def run_all(self, jobs: Sequence[Job[Any]]) -> Generator[tuple[str, str]]:
        """Each job's key and result, as it finishes."""
        for future in as_completed(self._submit_all(jobs), loop=self._client.loop):
            yield future.result()

    def close(self) -> None:
        self._client.close()

    def _submit_all(self, jobs: Sequence[Job[Any]]) -> "list[Future[tuple[str, str]]]":
        return self._client.map(
            run_job, jobs, content=self._content, rules=RULES_VERSION, pure=False
        )


def run_on_cluster(
    jobs: Sequence[Job[Any]], content: Content, address: str
) -> Generator[tuple[str, str]]:
    """Each job's key and result, as it finishes."""
    with closing(Cluster(address, content)) as cluster:
        if not cluster.worker_count():
            print(f"waiting for a worker to join {address}", file=sys.stderr)
        try:
            yield from cluster.run_all(jobs)
        except (CancelledError, KilledWorker, ImportError, OSError) as error:
            why = f"{type(error).__name__}: {error}".splitlines()[0]
            raise LabError(f"the cluster failed ({why}); the same command resumes") from None
