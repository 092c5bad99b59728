import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game import load_content
from game.testing import Arena, base_content
from game.ui.i18n.language import set_language

# A process that a test starts must import this tree, even if another copy is installed.
_paths = [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")]
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, _paths))

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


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
