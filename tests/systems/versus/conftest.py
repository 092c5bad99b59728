import pytest

from game.testing import Arena


@pytest.fixture
def arena():
    made = Arena(mode="versus", stage="gate_road")
    yield made
    made.close()


@pytest.fixture
def rules(content):
    return content.rules.versus
