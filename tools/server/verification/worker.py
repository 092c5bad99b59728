"""Verifies runs in worker processes on this machine."""

from functools import partial
from queue import LifoQueue
from typing import Any, Protocol, TypeVar

from data.content import Content
from game.online import ApiError
from tools.server.limits import ServerLimits
from tools.server.worker_process import OverLimitError, WorkerProcess

Verdict = TypeVar("Verdict", covariant=True)


class Verifiable(Protocol[Verdict]):
    """Something for a worker to check, such as a `Submission`. It must pickle."""

    def run(self, content: Content, limits: ServerLimits) -> Verdict:
        """Raises `ApiError` to refuse it."""


class Verifiers(Protocol):
    """Where runs are verified: on this machine, or on a cluster."""

    def capacity(self) -> int:
        """How many calls of `verify` can be worked on at once. Any others wait."""

    def verify(self, work: Verifiable[Verdict]) -> Verdict | ApiError:
        """Blocks. Raises `WorkerDiedError` or `WorkerUnavailableError` if there is no verdict."""

    def interrupt(self) -> None:
        """Makes the calls of `verify` that are under way end at once."""

    def close(self) -> None: ...


class VerifierProcess(WorkerProcess[Verifiable[Any], Any]):
    def __init__(self, content: Content, limits: ServerLimits) -> None:
        verify = partial(_run_work, content, limits)
        super().__init__(verify, limits.verify_seconds, limits.worker_megabytes)
        self._limits = limits

    def verify(self, work: Verifiable[Verdict]) -> Verdict | ApiError:
        try:
            return self.call(work)
        except OverLimitError as error:
            seconds, megabytes = self._limits.verify_seconds, self._limits.worker_megabytes
            if error.limit == "time":
                return ApiError("too_slow", f"this run takes over {seconds} s to verify")
            return ApiError("too_large", f"this run takes over {megabytes} MB of memory to verify")


class LocalVerifiers:
    """A process is started only when those before it are all busy."""

    def __init__(self, content: Content, limits: ServerLimits, count: int = 1) -> None:
        self._all = [VerifierProcess(content, limits) for _ in range(count)]
        self._idle = LifoQueue[VerifierProcess]()
        for worker in self._all:
            self._idle.put(worker)

    def capacity(self) -> int:
        return len(self._all)

    def verify(self, work: Verifiable[Verdict]) -> Verdict | ApiError:
        worker = self._idle.get()
        try:
            return worker.verify(work)
        finally:
            self._idle.put(worker)

    def interrupt(self) -> None:
        for worker in self._all:
            worker.kill()

    def close(self) -> None:
        for worker in self._all:
            worker.close()


def _run_work(content: Content, limits: ServerLimits, work: Verifiable[Verdict]) -> Verdict:
    return work.run(content, limits)
