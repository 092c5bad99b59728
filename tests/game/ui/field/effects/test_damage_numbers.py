import numpy as np
import pytest

from components.combat import Source
from components.events import MonstersDamaged
from game.ui.field.effects.damage_numbers import (
    LIFE_SECONDS,
    MOST_NUMBERS,
    DamageNumbers,
    abbreviate,
)


def damage_event(x, y, damage, crit=False):
    x, y, damage, crit = map(np.array, np.broadcast_arrays(np.array(x, float), y, damage, crit))
    ranks = np.zeros(len(x), int)
    return MonstersDamaged(
        Source("skill.any", "skill", None), np.arange(len(x)), x, y, damage, crit, ranks
    )


def test_hits_close_together_add_up_and_distant_ones_stay_apart():
    numbers = DamageNumbers()

    numbers.add_hits([damage_event([2, 4, 200], 0, [10, 20, 5])])
    numbers.update(0.1)
    numbers.add_hits([damage_event([6], 0, 12)])

    assert [number.amount for number in numbers.shown] == [42, 5]


def test_a_number_is_a_crit_when_most_of_it_is():
    numbers = DamageNumbers()

    numbers.add_hits(
        [damage_event([2, 4, 200, 202], 0, [90, 10, 5, 20], [True, False, True, False])]
    )

    assert [number.crit for number in numbers.shown] == [True, False]


def test_the_count_of_numbers_is_capped_and_they_expire():
    numbers, rng = DamageNumbers(), np.random.default_rng(1)

    for _ in range(60):
        numbers.add_hits(
            [damage_event(rng.uniform(-320, 320, 500), rng.uniform(-150, 150, 500), 9)]
        )
        numbers.update(1 / 60)
        assert 0 < len(numbers.shown) <= MOST_NUMBERS
    numbers.update(LIFE_SECONDS)

    assert not numbers.shown


@pytest.mark.parametrize(
    ("amount", "text"), [(0.2, "1"), (9999, "9999"), (12_345, "12k"), (2e7, "20M"), (1e30, "9999M")]
)
def test_large_amounts_are_shortened(amount, text):
    assert abbreviate(amount) == text


def test_chaff_get_no_number_and_add_nothing_to_a_neighbours():
    numbers = DamageNumbers()

    hits = damage_event([2, 4, 200], 0, [10, 20, 5])
    numbers.add_hits([hits._replace(chaff=np.array([True, False, True]))])

    assert [number.amount for number in numbers.shown] == [20]


def test_past_the_limit_only_a_hit_on_an_elite_starts_a_number():
    numbers = DamageNumbers()
    for x in (-200, -100, 0):
        numbers.add_hits([damage_event([x], 0, 10)], most=2)

    numbers.add_hits([damage_event([200], 0, 99)._replace(rank=np.array([1]))], most=2)

    assert [number.amount for number in numbers.shown] == [10, 10, 99]
