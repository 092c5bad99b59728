# ruff: noqa: E402
import gc
import socket
import threading
from pathlib import Path

import pytest

from tests.repeatable.plugin import RepeatablePlugin

_repeatable = RepeatablePlugin()  # Before the game's modules take the real clock as a default.

from game import load_content
from game.testing import Arena, base_content
from game.ui.i18n.language import set_language
from tests.patience import PATIENCE_SECONDS

NETWORK_TIMEOUTS = (
    "game.online.http.SOCKET_TIMEOUT_SECONDS",
    "game.online.rooms.connection.OPEN_SECONDS",
)


@pytest.fixture(scope="session", autouse=True)
def patient_network():
    """A busy machine is no dead server."""
    with pytest.MonkeyPatch.context() as patch:
        for name in NETWORK_TIMEOUTS:
            patch.setattr(name, PATIENCE_SECONDS)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real per-user folder."""
    monkeypatch.setenv("LANTERNHOLD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def reset_global_state():
    """Undoes what the game sets for the whole process, so that no test depends on another."""
    yield
    set_language({})
    gc.enable()


@pytest.fixture(scope="session")
def content():
    return base_content()


@pytest.fixture(scope="session")
def cookbook():
    return load_content([Path(__file__).parents[1] / "examples/packs/cookbook"])


@pytest.fixture
def arena():
    made = Arena()
    yield made
    made.close()


@pytest.fixture
def siege():
    """An arena on the first map, with the hero out of every monster's way."""
    made = Arena(mode="siege")
    made.view.position.x, made.view.position.y = -260, -145
    yield made
    made.close()


@pytest.fixture
def new_sockets(monkeypatch):
    """The sockets that this test makes. An earlier test's thread may still be making its own."""
    made, make = [], socket.socket.__init__
    earlier = set(threading.enumerate()) - {threading.current_thread()}

    def counted(self, *arguments, **options):
        if threading.current_thread() not in earlier:
            made.append(self)
        make(self, *arguments, **options)

    monkeypatch.setattr(socket.socket, "__init__", counted)
    return made


def pytest_configure(config):
    config.pluginmanager.register(_repeatable)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")


def pytest_collection_finish():
    """Modules and the base pack last the whole session, so the collector need not walk them."""
    base_content()
    gc.freeze()


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
