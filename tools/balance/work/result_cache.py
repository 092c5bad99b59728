"""Finished jobs, kept so that none is done twice."""

import json
from contextlib import suppress
from pathlib import Path

from game import RULES_VERSION, Content

FORMAT = 1
"""Raised whenever a job comes to mean, or to give, something else."""


class ResultCache:
    """A file for each rules version and content, with a line for each job."""

    def __init__(self, folder: Path, content: Content) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / f"rules{RULES_VERSION}-{content.digest}.jsonl"

    def read(self) -> dict[str, str]:
        """Results as JSON, by job. A line that is damaged, or of another format, is passed over."""
        kept = {}
        for line in self.path.read_bytes().splitlines() if self.path.exists() else ():
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                entry = json.loads(line)
                if entry["format"] == FORMAT:
                    kept[entry["job"]] = json.dumps(entry["found"])
        return kept

    def write(self, key: str, found: str) -> None:
        # The line break comes first, so that a line that was cut off never spoils the next.
        with self.path.open("ab", buffering=0) as file:
            file.write(f'\n{{"format":{FORMAT},"job":"{key}","found":{found}}}'.encode())
