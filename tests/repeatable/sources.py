"""Gives the project's code the same chance and the same date each time that a test runs.

Libraries keep the real ones, since their threads would draw in no fixed order."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from hashlib import shake_128
from itertools import count

NOW = 1_801_656_000.0
"""Noon on Wednesday 3 February 2027, UTC. The clock stands still."""
SCOPE_FILE, LINEAGE = "LANTERNHOLD_TEST_SCOPE_FILE", "LANTERNHOLD_TEST_LINEAGE"
"""The variables that tell a child process where the test's name is, and which child it is."""

_PACKAGES = {"components", "data", "game", "systems", "tests", "tools"}
_GO_BETWEENS = {__name__, "random", "secrets", "uuid"}
_NEEDS_THE_REAL_TIME = {"game.profile.store.backups"}
"""It compares the time with a file's."""


def _project_caller() -> str | None:
    """The name of the module that is asking, if it is one of the project's."""
    frame = sys._getframe()
    while (name := frame.f_globals.get("__name__", "")) in _GO_BETWEENS and frame.f_back:
        frame = frame.f_back
    return name if name.partition(".")[0] in _PACKAGES else None


class _Chance:
    """Each module of each process has its own stream in each scope, so no id comes twice."""

    def __init__(self, scope: Callable[[], str], lineage: str) -> None:
        self._scope, self._lineage, self._forked_as = scope, lineage, ""
        self._counts: dict[str, count[int]] = {}
        self._real_bytes = os.urandom

    def next_name(self, stream: str) -> str:
        key = f"{self._scope()} {self._lineage} {stream}"
        return f"{key} {next(self._counts.setdefault(key, count()))}"

    def urandom(self, size: int) -> bytes:
        if caller := _project_caller():
            return shake_128(self.next_name(caller).encode()).digest(size)
        return self._real_bytes(size)

    def next_child(self) -> str:
        return shake_128(self.next_name("child").encode()).hexdigest(8)

    def before_fork(self) -> None:
        self._forked_as = self.next_child()

    def after_fork(self) -> None:
        self._lineage = self._forked_as


class _Clock:
    """Not a function, since a class that keeps `time.time` would make a method of that."""

    __name__, _real_time = "time", time.time

    def __call__(self) -> float:
        caller = _project_caller()
        return NOW if caller and caller not in _NEEDS_THE_REAL_TIME else self._real_time()


def install(scope: Callable[[], str], lineage: str = "") -> None:
    """Call it before importing the game. `scope` names the test or shared fixture that is on."""
    chance = _Chance(scope, lineage)
    real_seed, real_start = random.Random.seed, subprocess.Popen.__init__

    def seed(self, a=None, version=2):
        real_seed(self, os.urandom(16) if a is None else a, version)

    def start(self, *arguments, env=None, **options):
        env = {**(os.environ if env is None else env), LINEAGE: chance.next_child()}
        real_start(self, *arguments, env=env, **options)

    os.urandom = random._urandom = chance.urandom
    random.Random.seed, subprocess.Popen.__init__, time.time = seed, start, _Clock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=chance.before_fork, after_in_child=chance.after_fork)


def install_in_child() -> None:
    """A server outlives a test, so it reads the scope afresh for each draw."""

    def scope() -> str:
        with open(scope_file, encoding="utf-8") as file:  # noqa: PTH123
            return file.read()

    if scope_file := os.environ.get(SCOPE_FILE):
        install(scope, os.environ.get(LINEAGE, "spawned"))
