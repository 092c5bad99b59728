import tracemalloc

import esper
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components import Health, Position
from components.ecs.grid import Grid
from components.ecs.row_index import SPAN
from components.ecs.spawn import spawn_pooled
from components.ecs.tables import Monsters, Shots
from systems import DeathSystem, DespawnSystem


def test_a_handle_and_its_column_are_one_number(arena):
    slime = arena.spawn("slime", health=40)
    monsters = arena.the(Monsters)

    esper.component_for_entity(slime, Health).current = 7
    monsters.x += 5

    assert monsters.health.tolist() == [7]
    assert esper.component_for_entity(slime, Position).x == 55


def test_a_handle_follows_its_row_and_raises_once_its_entity_is_gone(arena):
    first, last = arena.spawn("slime", health=0), arena.spawn("slime", health=33)
    dead, alive = arena.of(first, Health), arena.of(last, Health)

    arena.run(DeathSystem, DespawnSystem)

    assert alive.current == 33
    with pytest.raises(KeyError):
        _ = dead.current


@pytest.mark.slow
@given(st.lists(st.tuples(st.integers(0, 90), st.sets(st.integers(0, 200))), max_size=8))
def test_rows_keep_their_values_through_any_adding_and_removing(rounds):
    table, alive, issued = Monsters(), set(), 0
    for adding, removing in rounds:
        new = list(range(issued, issued + adding))
        issued += adding
        table.apply_status("marked", np.arange(0), 1)
        rows = table.add(new, x=np.array(new) * 0.5)
        table.until("marked")[rows] = new
        alive |= set(new)
        table.mark_dead(table.rows(np.array(sorted(removing & alive), np.int64)))
        assert set(table.remove_dead()) == removing & alive
        alive -= removing
        assert {e: table.x[table.row(e)] for e in alive} == {e: e * 0.5 for e in alive}
        assert {e for e in range(-1, issued + 2000) if e in table.row_of} == alive
        assert table.rows(np.arange(issued + 2000)).tolist().count(-1) == issued + 2000 - len(alive)
        assert (table.until("marked") == table.entity).all()


@given(st.lists(st.tuples(st.integers(1, SPAN), st.sets(st.integers(0, 30))), max_size=10))
def test_a_monster_is_found_however_many_entities_are_made_after_it(rounds):
    table, issued = Monsters(), [0]
    for gap, dying in rounds:
        issued += [issued[-1] + gap * n for n in (1, 2, 3)]
        table.add(issued[-3:])
        table.mark_dead(np.array([row for row in dying if row < table.count], np.int64))
        table.remove_dead()

        asked = [*issued, issued[-1] + 1, issued[-1] + SPAN]
        row_of = {entity: row for row, entity in enumerate(table.entity.tolist())}
        assert [table.row_of.get(e) for e in asked] == [row_of.get(e) for e in asked]
        assert table.rows(np.array(asked)).tolist() == [row_of.get(e, -1) for e in asked]


def test_a_table_holds_steady_memory_while_monsters_come_and_go():
    table = Monsters()
    table.add([1])
    tracemalloc.start()
    for entity in range(2, 5_000_000, 10_000):
        table.mark_dead(table.add(range(entity, entity + 100)).start + np.arange(100))
        table.remove_dead()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert held < 1_000_000
    assert table.row(1) == 0


@given(st.integers(0, 1000))
@settings(max_examples=30)
def test_the_grid_finds_every_pair_within_reach_even_off_the_field(seed):
    dice = np.random.default_rng(seed)
    x, y, px, py = (
        dice.uniform(-r, r, n) for r, n in ((700, 400), (250, 400), (700, 40), (250, 40))
    )
    reach = dice.uniform(1, 60, 40)

    grid = Grid(x, y, excluded=np.arange(5))
    starts, lengths = grid.strips(px, py, reach)
    rows = grid.rows_in(starts.T.ravel(), lengths.T.ravel())
    found = list(zip(np.arange(40).repeat(lengths.sum(axis=0)), rows, strict=True))

    close = np.hypot(x - px[:, None], y - py[:, None]) <= reach[:, None]
    close[:, :5] = False
    assert rows.min() >= 5
    assert set(zip(*close.nonzero(), strict=True)) <= set(found)
    assert len(found) == len(set(found))


def test_a_spent_shot_hands_its_entity_to_the_next(arena):
    shots = arena.the(Shots)
    spawn_pooled(shots, 2, np.array([1.0, 2.0]), 0)
    spent, flying = (arena.of(entity, Position) for entity in shots.entity.tolist())
    shots.mark_dead(0)

    arena.run(DespawnSystem)
    with pytest.raises(KeyError):
        _ = spent.x
    spawn_pooled(shots, 2, np.array([3.0, 4.0]), 0)

    assert (flying.x, spent.x, len(set(shots.entity))) == (2, 3, 3)


def test_reading_a_columns_bits_as_the_state_hash_does_leaves_its_floats_alone():
    table = Monsters()
    table.add_column("pace")
    table.add([1])
    table.extra_column("pace", np.float64)[:] = 1.0
    table.add([2])

    table.extra_column("pace")

    assert table.extra_column("pace", np.float64).tolist() == [1.0, 0.0]
