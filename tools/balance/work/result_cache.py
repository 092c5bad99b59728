"""Stores the results of finished jobs, so that none is run twice."""

import json
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from data.plugins import installed_features
from game import RULES_VERSION, Content

FORMAT = 1
"""Raise it whenever the meaning or the result of a job changes."""


class ResultCache:
    """A file for each rules version, content and set of features, with a line for each job."""

    def __init__(self, folder: Path, content: Content) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        features = (quote(name, safe="") for name in installed_features())
        name = "-".join((f"rules{RULES_VERSION}", content.digest, *features))
        self.path = folder / f"{name}.jsonl"

    def read(self) -> dict[str, str]:
        """Results as JSON, by job. A line that is damaged, or of another format, is ignored."""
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
