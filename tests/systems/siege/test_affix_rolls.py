import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.descriptions import describe
from game import Piece
from game.testing import Arena
from systems import DamageSystem
from systems.siege.affix_rolls import rolled, shifted_value

GRADES = range(1, 6)
rising = st.lists(st.integers(1, 999).map(lambda n: n / 100), min_size=2, max_size=5).map(sorted)


@given(rising, st.integers(1, 5), st.floats(-1, 1), st.floats(-1, 1))
def test_a_better_roll_is_never_worse_and_keeps_its_sign(values, grade, one, other):
    low, high = (shifted_value(values, grade, shift) for shift in sorted((one, other)))

    assert 0 <= low <= high * 1.05


def test_a_roll_reads_between_the_entries_and_past_the_ends():
    values = (0.2, 0.3, 0.5, 0.7, 0.9)
    cases = ((1, -0.5), (2, -0.5), (2, 0.5), (5, 0.25), (5, 1))

    assert [shifted_value(values, *case) for case in cases] == [0.15, 0.25, 0.4, 0.95, 1]
    assert shifted_value((2, 3, 4, 6, 8), 3, 0.4) == 5


def test_every_affix_has_a_range_at_every_rarity_with_the_listed_values_in_the_middle(content):
    for name, affix in content.affix.items():
        for grade in GRADES:
            worst, best = (
                describe(content, rolled(content, affix, grade, n), grade) for n in (0, 100)
            )
            assert worst != best, name
            assert rolled(content, affix, grade, 50) is affix


def test_a_roll_counts_in_the_fight_and_a_released_piece_is_at_the_middle():
    def dealt(*rolls):
        piece = Piece(gear="crossbow", rarity="rare", affixes=("culling",), rolls=rolls)
        arena = Arena(mode="siege", gear=[piece])
        monster = arena.spawn("slime", health=1000, max_health=10_000)
        arena.hit(monster, damage=100, role="tower")
        arena.run(DamageSystem)
        return 1000 - arena.health(monster)

    assert [dealt(0), dealt(), dealt(50), dealt(100)] == pytest.approx([143, 155, 155, 171])


def test_a_roll_scales_what_an_affix_summons():
    def dealt(roll):
        arena = Arena(mode="siege", gear=[Piece(gear="ring", affixes=("sentry",), rolls=(roll,))])
        monster = arena.spawn("slime", 60, health=1000, speed=0)
        for push in (16, 0):
            arena.press(move_y=push)
            arena.play(0.5)
        arena.play(0.5)
        return 1000 - arena.health(monster)

    assert dealt(100) / dealt(50) == pytest.approx(15 / 12)
