"""Waiting for a thread or a process, on a machine of any speed."""

import time

PATIENCE_SECONDS = 300
"""Only a test that is failing waits this long."""


def wait_until(ready, explain=lambda: "it never happened"):
    """Returns the first true value of `ready()`."""
    deadline, pause = time.monotonic() + PATIENCE_SECONDS, 0.002
    while not (value := ready()):
        assert time.monotonic() < deadline, explain()
        time.sleep(pause := min(pause * 1.3, 0.1))
    return value
