"""How the benchmark tells the time."""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

clock = time.perf_counter if sys.platform == "win32" else time.thread_time
"""The thread's CPU time, which leaves out other programs. Windows counts it too coarsely."""


def times_ms(step: Callable[[], object], count: int) -> list[float]:
    times = []
    for _ in range(count):
        start = clock()
        step()
        times.append((clock() - start) * 1000)
    return times


@contextmanager
def without_gc() -> Iterator[None]:
    """The window keeps the cycle collector off while a fight runs. Here both sides do."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
