import pytest

from tests.tools.server.conftest import FIRST_MONDAY_NOON
from tests.tools.server.guards.world import World
from tests.tools.server.live_server import LiveServer
from tools.server.limits import ServerLimits

RATES = [name for name in ServerLimits._fields if name.endswith(("_per_minute", "_per_hour"))]
SIZES = {name: 100_000 for name in ServerLimits._fields if name.endswith("_bytes")}


def _serve(content, tmp_path_factory, rate):
    folder = tmp_path_factory.mktemp("guards")
    host = LiveServer(content, folder, FIRST_MONDAY_NOON, **SIZES, **dict.fromkeys(RATES, rate))
    yield host
    assert host.kill() == ""


@pytest.fixture(scope="session")
def lenient_host(content, tmp_path_factory):
    yield from _serve(content, tmp_path_factory, 10**6)


@pytest.fixture(scope="session")
def strict_host(content, tmp_path_factory):
    """Each of its rate limits allows one call, and its clock stands still."""
    yield from _serve(content, tmp_path_factory, 1)


@pytest.fixture
def host(lenient_host):
    return lenient_host


@pytest.fixture
def world(host, content, tmp_path):
    return World(host, content, tmp_path)
