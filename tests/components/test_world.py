import esper
import pytest

from components.ecs.world import resource
from components.run import Clock
from game.testing import Arena


def test_resource_follows_the_run_that_was_entered_last(arena):
    other = Arena()
    assert resource(Clock) is other.view.clock

    arena.game.enter()
    assert resource(Clock) is arena.view.clock
    world = esper.current_world

    other.game.enter()
    assert resource(Clock) is other.view.clock

    esper.switch_world(world)
    arena.game.enter()
    assert resource(Clock) is arena.view.clock


def test_resource_forgets_a_run_that_is_closed():
    arena = Arena()
    assert resource(Clock) is arena.view.clock

    arena.close()

    with pytest.raises(KeyError):
        resource(Clock)
