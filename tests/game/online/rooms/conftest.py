import pytest

from game.online.rooms.memory_network import MemoryNetwork


@pytest.fixture
def net():
    return MemoryNetwork()
