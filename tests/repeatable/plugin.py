"""Seeds each test and each shared fixture by its name, and hides the machine's settings."""

import os
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.patience import wait_until
from tests.repeatable import sources

ROOT, STARTUP = Path(__file__).parents[2], Path(__file__).with_name("startup")
_TERMINAL_VARIABLES = ("COLUMNS", "LINES", "FORCE_COLOR", "PY_COLORS", "GITHUB_ACTIONS")


class RepeatablePlugin:
    def __init__(self):
        self._scope, self._salt = "collection", os.environ.get("TEST_CHANCE", "")
        self._folder = TemporaryDirectory()
        self._scope_file = Path(self._folder.name, "scope")
        self._scope_file.write_text(self._scope, "utf-8")
        sources.install(lambda: self._scope)
        _set_environment()
        _seed_hypothesis()

    def pytest_collection_finish(self):
        """No sooner, or xdist's workers would start as the children of a test."""
        os.environ[sources.SCOPE_FILE] = str(self._scope_file)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        with self._scoped(item.nodeid):
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef, request):
        """A shared fixture is the same whichever test first asks for it."""
        if fixturedef.scope == "function":
            return (yield)
        with self._scoped(f"{request.node.nodeid} {fixturedef.argname}"):
            return (yield)

    def pytest_unconfigure(self):
        self._folder.cleanup()

    @contextmanager
    def _scoped(self, name):
        outer = self._scope
        self._set_scope(self._salt + name)
        try:
            yield
        finally:
            self._set_scope(outer)

    def _set_scope(self, scope):
        self._scope, fresh = scope, self._scope_file.with_suffix(".new")
        fresh.write_text(scope, "utf-8")
        wait_until(lambda: _try_to_replace(self._scope_file, fresh))


def _try_to_replace(file, fresh):
    try:
        return fresh.replace(file)
    except PermissionError:  # Windows refuses while a child process reads the file.
        return None


def _set_environment():
    """The hash seed reaches xdist's workers and every child, but is too late for `-n0`."""
    os.environ.setdefault("PYTHONHASHSEED", "0")
    # A process that a test starts must import this tree, even if another copy is installed.
    paths = [str(ROOT), str(STARTUP), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    for name in _TERMINAL_VARIABLES:
        os.environ.pop(name, None)
    if hasattr(time, "tzset"):
        os.environ["TZ"] = "UTC"
        time.tzset()


def _seed_hypothesis():
    settings.register_profile(
        "seeded",
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[*HealthCheck],
    )
    settings.load_profile("seeded")
    # It would also try the constants of whichever modules earlier tests happened to import.
    providers._get_local_constants = lambda: providers._local_constants
