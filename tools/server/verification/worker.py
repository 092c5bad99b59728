"""The process that plays replays, and the server's hold on it. They trade pickles over pipes."""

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
    """It would not start, which is no fault of any replay."""


class WorkerDiedError(Exception):
    """It ended while it was playing a replay."""


class VerifierProcess:
    """Starts with the first case, and again after each death."""

    def __init__(self, content: Content, limits: ServerLimits) -> None:
        self._brief, self._seconds = (content, limits), limits.verify_seconds
        self._process: subprocess.Popen[bytes] | None = None

    def judge(self, case: Submission) -> VerifiedRun | ApiError:
        process, late = self._ready(), Event()

        def give_up() -> None:
            late.set()
            process.kill()

        timer = Timer(self._seconds, give_up)
        timer.daemon = True
        timer.start()
        try:
            return _exchange(process, case)
        except _PIPE_ERRORS:
            self.close()
            if late.is_set():
                return ApiError("too_slow", f"this run takes over {self._seconds} s to verify")
            raise WorkerDiedError from None
        finally:
            timer.cancel()

    def kill(self) -> None:
        """From any thread."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _ready(self) -> "subprocess.Popen[bytes]":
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
            _exchange(process, self._brief)
        except _PIPE_ERRORS as error:
            raise WorkerStartError from error
        return process


def _exchange(process: "subprocess.Popen[bytes]", message: object) -> VerifiedRun | ApiError:
    assert process.stdin and process.stdout
    pickle.dump(message, process.stdin)
    process.stdin.flush()
    answer: VerifiedRun | ApiError = pickle.load(process.stdout)
    return answer


def _worker_main() -> None:
    # Ctrl-C is the server's to answer, and on Windows a session does not keep it out.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    content, limits = pickle.load(sys.stdin.buffer)
    cases = SimpleQueue[Submission]()
    Thread(target=_read_submissions, args=[cases], daemon=True).start()
    answer: VerifiedRun | ApiError | None = None
    while True:
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        try:
            answer = verify_submission(content, limits, cases.get())
        except ApiError as refusal:
            answer = refusal


def _read_submissions(cases: SimpleQueue[Submission]) -> None:
    """However the server ends, its end of the pipe closes, and that ends this process too."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while True:
                cases.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    with suppress(*_PIPE_ERRORS):
        _worker_main()
