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
from game.online import Refusal
from tools.server.judging.referee import Case, Finding, judge
from tools.server.limits import Limits

_BROKEN = (OSError, EOFError, pickle.UnpicklingError)


class NoWorker(Exception):
    """It would not start, which is no fault of any replay."""


class Died(Exception):
    """It ended while it was playing a replay."""


class Worker:
    """Starts with the first case, and again after each death."""

    def __init__(self, content: Content, limits: Limits) -> None:
        self._brief, self._seconds = (content, limits), limits.verify_seconds
        self._process: subprocess.Popen[bytes] | None = None

    def judge(self, case: Case) -> Finding | Refusal:
        process, late = self._ready(), Event()

        def give_up() -> None:
            late.set()
            process.kill()

        timer = Timer(self._seconds, give_up)
        timer.daemon = True
        timer.start()
        try:
            return _trade(process, case)
        except _BROKEN:
            self.close()
            if late.is_set():
                return Refusal("too_slow", f"this run takes over {self._seconds} s to verify")
            raise Died from None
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
            _trade(process, self._brief)
        except _BROKEN as error:
            raise NoWorker from error
        return process


def _trade(process: "subprocess.Popen[bytes]", message: object) -> Finding | Refusal:
    assert process.stdin and process.stdout
    pickle.dump(message, process.stdin)
    process.stdin.flush()
    answer: Finding | Refusal = pickle.load(process.stdout)
    return answer


def _work() -> None:
    # Ctrl-C is the server's to answer, and on Windows a session does not keep it out.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    content, limits = pickle.load(sys.stdin.buffer)
    cases = SimpleQueue[Case]()
    Thread(target=_listen, args=[cases], daemon=True).start()
    answer: Finding | Refusal | None = None
    while True:
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        try:
            answer = judge(content, limits, cases.get())
        except Refusal as refusal:
            answer = refusal


def _listen(cases: SimpleQueue[Case]) -> None:
    """However the server ends, its end of the pipe closes, and that ends this process too."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while True:
                cases.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    with suppress(*_BROKEN):
        _work()
