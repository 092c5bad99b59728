"""A job: work whose result depends only on its fields, the content and the rules."""

import hashlib
import threading
from abc import abstractmethod
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from game import RULES_VERSION, Content
from tools.balance.errors import LabError

JobResult = TypeVar("JobResult", bound=BaseModel)

_world_lock = threading.Lock()
"""esper has one current world to a process, and a Dask worker may have many threads."""


class Job(BaseModel, Generic[JobResult]):
    model_config = ConfigDict(frozen=True)
    kind: ClassVar[str]
    """Goes into the key. Cached results are found by it, so it never changes."""
    jobs_per_process: ClassVar[int] = 1
    """How many of these jobs it takes to be worth starting a process."""

    @abstractmethod
    def perform(self, content: Content) -> JobResult: ...

    @abstractmethod
    def parse_result(self, text: str) -> JobResult:
        """The result of `perform`, from its JSON."""

    @cached_property
    def key(self) -> str:
        # Release 1's jobs lacked these fields, so they count only when they are set.
        config = getattr(self, "config", None)
        later = (
            "party", "features", "stage", "weapon", "captive", "extra_roads", "party_weapons",
            "pacts", "depth", "legendary_due",
        )  # fmt: skip
        unset = {name for name in later if not getattr(config, name, ())}
        off = {name: not getattr(self, name, False) for name in ("push_on", "still", "only_tower")}
        whole = self.kind + self.model_dump_json(exclude={"config": unset, **off})
        return hashlib.sha256(whole.encode()).hexdigest()[:24]


def run_job(job: Job[JobResult], content: Content, rules: int = RULES_VERSION) -> tuple[str, str]:
    """The job's key, and its result as JSON."""
    if rules != RULES_VERSION:
        raise LabError(f"a worker has rules version {RULES_VERSION}, and this release has {rules}")
    with _world_lock:
        return job.key, job.perform(content).model_dump_json()
