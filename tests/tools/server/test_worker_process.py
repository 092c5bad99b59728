"""The limits of a worker process. The work is a line of Python, which the worker evaluates."""

import sys
from contextlib import closing

import pytest

from tools.server.worker_process import (
    OverLimitError,
    WorkerDiedError,
    WorkerProcess,
    WorkerUnavailableError,
)

pytestmark = pytest.mark.slow

PID = "__import__('os').getpid()"
SLEEP = "__import__('time').sleep(600)"


def kept(megabytes):
    return f"setattr(__import__('sys'), 'kept{megabytes}', b'x' * {megabytes} * 2**20)"


def limit_passed(worker, work):
    with pytest.raises(OverLimitError) as passed:
        worker.call(work)
    return passed.value.limit


def test_a_worker_is_ended_past_its_time_and_one_that_dies_is_replaced():
    with closing(WorkerProcess(eval, 600, 1024)) as worker:
        first = worker.call(PID)
        assert worker.call(PID) == first
        with pytest.raises(WorkerDiedError):
            worker.call("__import__('os')._exit(1)")
        assert worker.call(PID) != first
    with closing(WorkerProcess(eval, 0.1, 1024)) as worker:
        assert limit_passed(worker, SLEEP) == "time"


def test_a_worker_is_ended_past_its_memory_but_not_for_what_earlier_work_left():
    with closing(WorkerProcess(eval, 600, 300)) as worker:
        assert limit_passed(worker, f"{kept(320)}, {SLEEP}") == "memory"
        _, first = worker.call(f"{kept(160)}, {PID}")
        waits_if_both_are_kept = f"hasattr(__import__('sys'), 'kept160') and {SLEEP}"
        assert worker.call(f"{kept(161)}, {waits_if_both_are_kept}, {PID}")[-1] != first


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux refuses the allocation itself")
def test_a_sudden_allocation_is_refused():
    with closing(WorkerProcess(eval, 600, 300)) as worker:
        assert limit_passed(worker, "len(bytes(2**31))") == "memory"


def test_a_limit_that_no_work_could_meet_is_not_blamed_on_the_work():
    with pytest.raises(WorkerUnavailableError, match="raise worker_megabytes"):
        WorkerProcess(eval, 600, 1).call("1")
