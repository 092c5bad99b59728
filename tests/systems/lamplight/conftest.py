import pytest

from components.stage import Horde
from components.units import NEVER
from data.schema.stage import CircleDef
from tests.systems.ground import conftest

ground = conftest.ground


@pytest.fixture
def circle(ground, content):
    """Makes an arena whose lantern lights 100 units round (-278, -22)."""

    def make(slime=None, config=None, **fields):
        ring = CircleDef(low_radius=100, full_radius=100)
        light = content.stage["open_field"].light.model_copy(update={"circle": ring})
        arena = ground(config, {"monster.slime": slime or {}}, light=light, **fields)
        arena.the(Horde).paused_until = NEVER
        arena.protect()
        return arena

    return make
