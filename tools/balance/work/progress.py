"""How far a batch has come, on stderr."""

import sys
from time import monotonic


class ProgressLine:
    """One line that changes, on a terminal. In a pipe, a line for each tenth."""

    def __init__(self, label: str, total: int, cached: int) -> None:
        self._label, self._total, self._cached, self._done = label, total, cached, cached
        self._started = monotonic()
        if total:
            self._show(f", {cached} kept from before" if cached else "")

    def advance(self) -> None:
        self._done += 1
        tenth = self._done * 10 // self._total > (self._done - 1) * 10 // self._total
        if tenth or sys.stderr.isatty():
            pace = (monotonic() - self._started) / (self._done - self._cached)
            left = round(pace * (self._total - self._done))
            self._show(f", about {left // 60}:{left % 60:02} left" if left else "")

    def _show(self, note: str) -> None:
        line = f"{self._done}/{self._total} {self._label}{note}"
        overwritten = sys.stderr.isatty() and self._done < self._total
        padded = line.ljust(60) if sys.stderr.isatty() else line
        print(padded, end="\r" if overwritten else "\n", file=sys.stderr, flush=True)
