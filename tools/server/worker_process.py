"""A process that does untrusted work under limits of time and memory, and the server's handle on
it. They exchange pickles over pipes."""

import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, Generic, Literal, TypeVar

import psutil

from game.online import ApiError

Work = TypeVar("Work")
Outcome = TypeVar("Outcome")
WorkerLimit = Literal["time", "memory"]

WATCH_SECONDS = 0.05
_PIPE_ERRORS = (OSError, EOFError, pickle.UnpicklingError)
_OUT_OF_MEMORY_STATUS = 12


class WorkerUnavailableError(Exception):
    """No worker could take the work, which is not the work's fault."""


class WorkerDiedError(Exception):
    """The worker ended in the middle of its work."""


class OverLimitError(Exception):
    def __init__(self, limit: WorkerLimit) -> None:
        self.limit = limit


class WorkerProcess(Generic[Work, Outcome]):
    """Calls one function in another process, which it starts when it is first needed, and again
    whenever it has died."""

    def __init__(self, function: Callable[[Work], Outcome], seconds: float, megabytes: int) -> None:
        self._function, self._seconds, self._max_bytes = function, seconds, megabytes * 2**20
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, work: Work) -> Outcome | ApiError:
        """The function's result, or the `ApiError` that it raised. Raises this module's errors."""
        is_fresh = self._process is None
        process, watch = self._running_process(), _LimitWatch(self._seconds, self._max_bytes)
        watch.start(process)
        try:
            outcome: Outcome | ApiError = _exchange(process, work)
            return outcome
        except _PIPE_ERRORS:
            self.close()
        finally:
            watch.stop()
        limit = "memory" if process.returncode == _OUT_OF_MEMORY_STATUS else watch.passed
        if limit == "memory" and not is_fresh:
            return self.call(work)  # What earlier work left behind may have been to blame.
        raise OverLimitError(limit) if limit else WorkerDiedError

    def kill(self) -> None:
        """Ends the worker. It is safe to call from any thread."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _running_process(self) -> "subprocess.Popen[bytes]":
        if self._process and self._process.poll() is None:
            return self._process
        self.close()
        try:
            self._process = process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
                # The worker must run the server's own code, even if another copy is installed.
                # OpenBLAS would reserve memory for every core, and no work here uses it.
                env=os.environ
                | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            )
            _exchange(process, self._function)
            idle = psutil.Process(process.pid)
            idle_bytes = _resident_bytes(idle)
            if sys.platform == "linux":
                # The watch cannot stop a sudden allocation in time. This counts reserved memory
                # as well as used, so it is set higher.
                most = idle.memory_info().data + 2 * self._max_bytes
                inherited, _ = idle.rlimit(psutil.RLIMIT_DATA)
                if inherited == psutil.RLIM_INFINITY or inherited > most:
                    idle.rlimit(psutil.RLIMIT_DATA, (most, most))
        except (*_PIPE_ERRORS, psutil.Error) as error:
            self.close()
            raise WorkerUnavailableError(f"a worker cannot start: {error!r}") from None
        if idle_bytes > self._max_bytes:
            self.close()
            reason = f"an idle worker needs {idle_bytes // 2**20} MB: raise worker_megabytes"
            raise WorkerUnavailableError(reason)
        return process


class _LimitWatch:
    """Kills a process that passes a limit, and remembers which."""

    def __init__(self, seconds: float, max_bytes: int) -> None:
        self.passed: WorkerLimit | None = None
        self._deadline, self._max_bytes = time.monotonic() + seconds, max_bytes
        self._stopped = Event()

    def start(self, process: "subprocess.Popen[bytes]") -> None:
        Thread(target=self._watch, args=[process], name="worker limits", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _watch(self, process: "subprocess.Popen[bytes]") -> None:
        with suppress(psutil.Error):
            watched = psutil.Process(process.pid)
            while not (self.passed or self._stopped.wait(WATCH_SECONDS)):
                if _resident_bytes(watched) > self._max_bytes:
                    self.passed = "memory"
                elif time.monotonic() > self._deadline:
                    self.passed = "time"
            if self.passed:
                process.kill()


def _resident_bytes(process: psutil.Process) -> int:
    # On Windows, a virtual environment's python.exe only starts the real one.
    children = process.children() if sys.platform == "win32" else []
    return sum(each.memory_info().rss for each in (process, *children))


def _exchange(process: "subprocess.Popen[bytes]", message: object) -> Any:
    assert process.stdin and process.stdout
    pickle.dump(message, process.stdin)
    process.stdin.flush()
    return pickle.load(process.stdout)


def _worker_main() -> None:
    # The server handles Ctrl-C. On Windows it reaches this process too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    function = pickle.load(sys.stdin.buffer)
    inbox = SimpleQueue[object]()
    Thread(target=_read_work, args=[inbox], daemon=True).start()
    outcome = None
    while True:
        pickle.dump(outcome, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        try:
            outcome = function(inbox.get())
        except ApiError as error:
            outcome = error
        except MemoryError:
            os._exit(_OUT_OF_MEMORY_STATUS)


def _read_work(inbox: SimpleQueue[object]) -> None:
    """Reads from the server, and ends this process when the pipe closes, however the server
    ended."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while True:
                inbox.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    with suppress(*_PIPE_ERRORS):
        _worker_main()
