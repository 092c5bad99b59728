import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.loot import Progression
from systems.stats import stat_values


def attack(op, value, **more):
    return {"stat": "attack", "op": op, "value": value, **more}


def test_adds_then_increases_then_mores(holding):
    parts = [
        ("more", 0.5),
        ("increase", 0.2),
        ("add", 6),
        ("more", 1),
        ("increase", 0.3),
        ("add", 4),
    ]
    arena = holding(modifiers=[attack(*part) for part in parts])
    assert arena.stat("attack") == pytest.approx((30 + 10) * 1.5 * 1.5 * 2)


def test_the_lowest_override_wins_whatever_else_is_held(holding):
    arena = holding(3, modifiers=[attack("override", 9), attack("add", 50), attack("override", 7)])
    assert arena.stat("attack") == 7


@pytest.mark.parametrize(("value", "level", "added"), [(2, 3, 6), ([2, 3], 2, 3), ([2, 3], 5, 3)])
def test_one_value_stacks_and_a_list_gives_totals(holding, value, level, added):
    assert holding(level, modifiers=[attack("add", value)]).stat("attack") == 30 + added


@pytest.mark.parametrize(("name", "push"), [("dodge", 5), ("cooldown", -5), ("damage_taken", -5)])
def test_dodge_cooldown_and_damage_reduction_stop_at_a_cap(holding, content, name, push):
    value = holding(modifiers=[{"stat": name, "op": "add", "value": push}]).stat(name)
    assert value == (content.stat[name].most if push > 0 else content.stat[name].least)
    assert 0 < value < 1


def test_a_modifier_follows_its_measure_up_to_its_most(holding):
    arena = holding(modifiers=[attack("add", 0.1, per="gold", most=20)])
    for gold, expected in ((0, 30), (50, 35), (5000, 50), (0, 30)):
        arena.the(Progression).gold = gold
        assert arena.stat("attack") == expected


def test_two_stats_cannot_feed_each_other(holding):
    back = {"stat": "move_speed", "op": "add", "value": 1, "per": "attack"}
    arena = holding(modifiers=[attack("add", 1, per="move_speed"), back])
    assert (arena.stat("attack"), arena.stat("move_speed")) == (130, 130)


PARTS = st.tuples(
    st.sampled_from(["add", "increase", "more", "override"]), st.floats(-1, 3), st.booleans()
)


@given(st.lists(PARTS, max_size=8), st.randoms())
def test_neither_order_nor_idle_parts_matter(parts, random):
    live = [part for part in parts if part[2]]
    random.shuffle(live)
    assert float(stat_values.combine(10, parts)) == pytest.approx(
        float(stat_values.combine(10, live)), abs=1e-6
    )
