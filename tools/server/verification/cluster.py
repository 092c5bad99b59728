"""Verifies runs on a Dask cluster, as jobs of the lab's executor.

Each Dask worker passes its job to a process like the server's own, so that the limits, and so the
verdicts, are the same.
"""

import pickle
from threading import Lock
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from data.content import Content
from game.online import ApiError
from tools.balance.errors import LabError
from tools.balance.work.cluster import Cluster
from tools.balance.work.job import Job
from tools.server.limits import ServerLimits
from tools.server.verification.worker import Verdict, Verifiable, VerifierProcess
from tools.server.worker_process import WorkerDiedError, WorkerUnavailableError

_BYTES_IN_JSON = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")
_kept_verifier: dict[tuple[str, ServerLimits], VerifierProcess] = {}
"""On a Dask worker: the process of the last job, which the next uses if it can."""


class PickledVerdict(BaseModel):
    model_config = _BYTES_IN_JSON
    verdict: bytes


class VerificationJob(Job[PickledVerdict]):
    model_config = _BYTES_IN_JSON
    kind: ClassVar[str] = "verification"
    limits: ServerLimits
    work: bytes
    """A pickled `Verifiable`."""

    def perform(self, content: Content) -> PickledVerdict:
        key = content.digest, self.limits
        if key not in _kept_verifier:
            while _kept_verifier:
                _kept_verifier.popitem()[1].close()
            _kept_verifier[key] = VerifierProcess(content, self.limits)
        verdict = _kept_verifier[key].verify(pickle.loads(self.work))
        return PickledVerdict(verdict=pickle.dumps(verdict))

    def parse_result(self, text: str) -> PickledVerdict:
        return PickledVerdict.model_validate_json(text)


class ClusterVerifiers:
    """Raises `LabError` if no scheduler answers at first. One that is lost later is tried again."""

    def __init__(
        self, content: Content, limits: ServerLimits, address: str, most: int | None = None
    ) -> None:
        self._content, self._limits, self._address, self._most = content, limits, address, most
        self._cluster, self._lock = Cluster(address, content), Lock()

    def capacity(self) -> int:
        with self._lock:
            try:
                if not self._cluster.is_connected:
                    self._cluster.close()
                    self._cluster = Cluster(self._address, self._content)
                workers = self._cluster.worker_count()
            except (LabError, OSError) as error:
                raise WorkerUnavailableError(str(error)) from None
        if not workers:
            raise WorkerUnavailableError(f"waiting for a worker to join {self._address}")
        return min(workers, self._most or workers)

    def verify(self, work: Verifiable[Verdict]) -> Verdict | ApiError:
        job = VerificationJob(limits=self._limits, work=pickle.dumps(work))
        try:
            _, text = self._cluster.submit(job).result()
        except (WorkerDiedError, WorkerUnavailableError):
            raise
        except Exception as error:
            # A replay can end only the process that plays it, so this is the cluster's fault.
            why = f"{type(error).__name__}: {error}".splitlines()[0]
            raise WorkerUnavailableError(f"the cluster failed ({why})") from None
        verdict: Verdict | ApiError = pickle.loads(job.parse_result(text).verdict)
        return verdict

    def interrupt(self) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._cluster.close()
