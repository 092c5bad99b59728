import esper
import pytest

from components import Hero
from components.world import only
from game.testing import Arena


def test_only_follows_the_run_that_was_entered_last(arena):
    other = Arena()
    assert only(Hero) is other.view.hero

    arena.game.enter()
    assert only(Hero) is arena.view.hero
    world = esper.current_world

    other.game.enter()
    assert only(Hero) is other.view.hero

    esper.switch_world(world)
    arena.game.enter()
    assert only(Hero) is arena.view.hero


def test_only_forgets_a_run_that_is_closed():
    arena = Arena()
    assert only(Hero) is arena.view.hero

    arena.close()

    with pytest.raises(IndexError):
        only(Hero)
