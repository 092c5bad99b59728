"""Runs a study's jobs, skipping those whose results are cached."""

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from game import Content
from tools.balance.work.job import Job, JobResult
from tools.balance.work.pool import run_in_pool
from tools.balance.work.progress import ProgressLine
from tools.balance.work.result_cache import ResultCache


@dataclass(frozen=True)
class JobExecutor:
    folder: Path
    processes: int | None = None
    scheduler: str | None = None
    fresh: bool = False
    """Cached results are ignored, and replaced."""

    def run_all(
        self, label: str, content: Content, jobs: Sequence[Job[JobResult]]
    ) -> list[JobResult]:
        """The results, in the order of the jobs. Each is cached as soon as it is known."""
        cache, wanted = ResultCache(self.folder, content), {job.key: job for job in jobs}
        found: dict[str, JobResult] = {}
        for key, text in ({} if self.fresh else cache.read()).items():
            if key in wanted:
                with suppress(ValidationError):
                    found[key] = wanted[key].parse_result(text)
        progress = ProgressLine(label, len(wanted), len(found))
        if left := [job for key, job in wanted.items() if key not in found]:
            with closing(self._dispatch(left, content)) as results:
                for key, text in results:
                    cache.write(key, text)
                    found[key] = wanted[key].parse_result(text)
                    progress.advance()
        return [found[job.key] for job in jobs]

    def _dispatch(self, jobs: list[Job[JobResult]], content: Content) -> Generator[tuple[str, str]]:
        if self.scheduler is None:
            return run_in_pool(jobs, content, self.processes)
        from tools.balance.work.cluster import run_on_cluster

        return run_on_cluster(jobs, content, self.scheduler)
