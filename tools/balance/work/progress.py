"""How far a batch has come, on stderr."""

import sys
from time import monotonic


class ProgressLine:
    """One line that changes, on a terminal. In a pipe, a line for each tenth."""

    def __init__(self, what: str, total: int, kept: int) -> None:
        self._what, self._total, self._kept, self._done = what, total, kept, kept
        self._started = monotonic()
        if total:
            self._show(f", {kept} kept from before" if kept else "")

    def advance(self) -> None:
        self._done += 1
        tenth = self._done * 10 // self._total > (self._done - 1) * 10 // self._total
        if tenth or sys.stderr.isatty():
            pace = (monotonic() - self._started) / (self._done - self._kept)
            left = round(pace * (self._total - self._done))
            self._show(f", about {left // 60}:{left % 60:02} left" if left else "")

    def _show(self, note: str) -> None:
        line = f"{self._done}/{self._total} {self._what}{note}"
        passing = sys.stderr.isatty() and self._done < self._total
        padded = line.ljust(60) if sys.stderr.isatty() else line
        print(padded, end="\r" if passing else "\n", file=sys.stderr, flush=True)
