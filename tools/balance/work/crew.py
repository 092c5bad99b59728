"""Who does a study's jobs, and where their results are kept."""

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from game import Content
from tools.balance.work.job import Found, Job
from tools.balance.work.notebook import Notebook
from tools.balance.work.pool import in_pool
from tools.balance.work.progress import Progress


@dataclass(frozen=True)
class Crew:
    folder: Path
    processes: int | None = None
    scheduler: str | None = None
    fresh: bool = False
    """Kept results are done again, and replaced."""

    def do(self, what: str, content: Content, jobs: Sequence[Job[Found]]) -> list[Found]:
        """The results, in the order of the jobs. Each is kept as soon as it is in."""
        notebook, wanted = Notebook(self.folder, content), {job.key: job for job in jobs}
        found: dict[str, Found] = {}
        for key, text in ({} if self.fresh else notebook.read()).items():
            if key in wanted:
                with suppress(ValidationError):
                    found[key] = wanted[key].read(text)
        progress = Progress(what, len(wanted), len(found))
        if left := [job for key, job in wanted.items() if key not in found]:
            with closing(self._results(left, content)) as results:
                for key, text in results:
                    notebook.write(key, text)
                    found[key] = wanted[key].read(text)
                    progress.advance()
        return [found[job.key] for job in jobs]

    def _results(self, jobs: list[Job[Found]], content: Content) -> Generator[tuple[str, str]]:
        if self.scheduler is None:
            return in_pool(jobs, content, self.processes)
        from tools.balance.work.cluster import on_cluster

        return on_cluster(jobs, content, self.scheduler)
