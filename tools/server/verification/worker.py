"""The worker process that verifies runs, and the server's handle on it. They exchange pickles over
pipes."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread, Timer

from data.content import Content
from game.online import ApiError
from tools.server.limits import ServerLimits
from tools.server.verification.verifier import Submission, VerifiedRun, verify_submission

_PIPE_ERRORS = (OSError, EOFError, pickle.UnpicklingError)


class WorkerStartError(Exception):
    """The worker could not start, which is not the fault of any replay."""


class WorkerDiedError(Exception):
    """The worker ended while it was verifying a run."""


class VerifierProcess:
    """Starts the worker when it is first needed, and again whenever it has died."""

    def __init__(self, content: Content, limits: ServerLimits) -> None:
        self._setup, self._timeout = (content, limits), limits.verify_seconds
        self._process: subprocess.Popen[bytes] | None = None

    def verify(self, submission: Submission) -> VerifiedRun | ApiError:
        process, timed_out = self._running_process(), Event()

        def time_out() -> None:
            timed_out.set()
            process.kill()

        timer = Timer(self._timeout, time_out)
        timer.daemon = True
        timer.start()
        try:
            return _exchange(process, submission)
        except _PIPE_ERRORS:
            self.close()
            if timed_out.is_set():
                return ApiError("too_slow", f"this run takes over {self._timeout} s to verify")
            raise WorkerDiedError from None
        finally:
            timer.cancel()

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
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
            _exchange(process, self._setup)
        except _PIPE_ERRORS as error:
            raise WorkerStartError from error
        return process


def _exchange(process: "subprocess.Popen[bytes]", message: object) -> VerifiedRun | ApiError:
    assert process.stdin and process.stdout
    pickle.dump(message, process.stdin)
    process.stdin.flush()
    verdict: VerifiedRun | ApiError = pickle.load(process.stdout)
    return verdict


def _worker_main() -> None:
    # The server handles Ctrl-C. On Windows it reaches this process too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    content, limits = pickle.load(sys.stdin.buffer)
    submissions = SimpleQueue[Submission]()
    Thread(target=_read_submissions, args=[submissions], daemon=True).start()
    verdict: VerifiedRun | ApiError | None = None
    while True:
        pickle.dump(verdict, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        try:
            verdict = verify_submission(content, limits, submissions.get())
        except ApiError as error:
            verdict = error


def _read_submissions(submissions: SimpleQueue[Submission]) -> None:
    """Reads from the server, and ends this process when the pipe closes, however the server
    ended."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while True:
                submissions.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    with suppress(*_PIPE_ERRORS):
        _worker_main()
