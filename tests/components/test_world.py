import esper
import pytest

from components import Hero
from components.ecs.world import resource
from game.testing import Arena


def test_only_follows_the_run_that_was_entered_last(arena):
    other = Arena()
    assert resource(Hero) is other.view.hero

    arena.game.enter()
    assert resource(Hero) is arena.view.hero
    world = esper.current_world

    other.game.enter()
    assert resource(Hero) is other.view.hero

    esper.switch_world(world)
    arena.game.enter()
    assert resource(Hero) is arena.view.hero


def test_only_forgets_a_run_that_is_closed():
    arena = Arena()
    assert resource(Hero) is arena.view.hero

    arena.close()

    with pytest.raises(IndexError):
        resource(Hero)
