"""Runs jobs on a Dask cluster, whose workers need this release but not the packs."""

import logging
import pickle
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError
from typing import Any

from distributed import Client, KilledWorker, as_completed

from game import RULES_VERSION, Content
from tools.balance.errors import LabError
from tools.balance.work.job import Job, run_job

CONNECT_SECONDS = 10


def run_on_cluster(
    jobs: Sequence[Job[Any]], content: Content, address: str
) -> Generator[tuple[str, str]]:
    """Each job's key and result, as it finishes. Dask gives a lost worker's jobs to the others."""
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LabError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        if not client.nthreads():
            print(f"waiting for a worker to join {address}", file=sys.stderr)
        # Unlike scattered data, a task's result is made again when its worker is lost.
        shared = client.submit(pickle.loads, pickle.dumps(content), pure=False)
        futures = client.map(run_job, jobs, content=shared, rules=RULES_VERSION, pure=False)
        try:
            for future in as_completed(futures, loop=client.loop):
                yield future.result()
        except (CancelledError, KilledWorker, ImportError, OSError) as error:
            why = f"{type(error).__name__}: {error}".splitlines()[0]
            raise LabError(f"the cluster failed ({why}); the same command resumes") from None
