import pytest

from data.schema.counters import CounterDef
from game import Run, make_config
from game.testing import Arena
from systems import party
from systems.counters import counter_values


@pytest.fixture
def with_counter(content):
    def make(waves=False, **fields):
        counters = {"heat": CounterDef(name="Heat", **fields)}
        return Arena(content.model_copy(update={"counter": counters}), waves=waves)

    return make


def test_a_counter_decays_after_its_delay_and_stops_at_zero(with_counter):
    arena = with_counter(decay=10, decay_delay=1, most=15)
    counter_values.add("heat", party.leader(), 100)
    values = []

    for _ in range(3):
        arena.play(1)
        values.append(arena.view.counters.values["heat"])

    assert values == pytest.approx([15, 5, 0])


def test_a_negative_decay_refills_it_from_empty_and_after_a_loss(with_counter):
    arena = with_counter(decay=-10, decay_delay=1, most=15)
    arena.play(2)
    assert arena.view.counters.values == {"heat": 15}

    counter_values.add("heat", party.leader(), -12)
    arena.play(1.5)

    assert arena.view.counters.values["heat"] == pytest.approx(8)


def test_a_counter_has_no_gauge_until_the_hero_has_had_some(with_counter):
    arena = with_counter()

    counter_values.add("heat", party.leader(), -5)

    assert arena.view.counters.values == {}


def test_a_counter_is_kept_in_a_checkpoint(with_counter):
    arena = with_counter(waves=True, start=5)
    counter_values.add("heat", party.leader(), 7)
    arena.play(0.1)

    with Run(arena.content, make_config(arena.content, start=arena.game.checkpoint)) as run:
        assert run.view.counters.values == {"heat": 12}
