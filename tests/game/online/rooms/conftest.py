import pytest

from game.online.rooms.memory import MemoryNetwork


@pytest.fixture
def net():
    return MemoryNetwork()
