from collections import Counter

import numpy as np
import pytest

from game.testing import Arena, edited
from systems.monsters import spawning
from systems.waves import wave_plan


def groups(number):
    return [group for arrival in wave_plan.arrivals(number) for group in arrival]


def night(seed, content):
    """What the waves' budgets bring, without their scripted groups."""
    arena = Arena(
        edited(content, {f"wave.{name}": {"groups": ()} for name in content.wave}), seed=seed
    )
    waves = [groups(number) for number in range(1, 11)]
    arena.close()
    return [[(content.monster[g.monster], g) for g in wave] for wave in waves]


@pytest.fixture(scope="module")
def nights(content):
    return [night(seed, content) for seed in range(20)]


def heads(nights, rank):
    return np.mean([sum(len(g.x) for w in n for k, g in w if k.rank == rank) for n in nights])


def test_a_clear_meets_a_few_thousand_normals_twenty_elites_and_three_rares(nights, content):
    """The stage's horde comes on top of these."""
    waves = [content.wave[name] for name in content.mode["survival"].waves]
    scripted = sum(group.count for wave in waves for group in wave.groups)

    assert 2000 < heads(nights, "normal") + scripted < 5000
    assert heads(nights, "elite") == pytest.approx(20, abs=3)
    assert heads(nights, "rare") == pytest.approx(3, abs=1)


def test_the_first_elite_is_in_wave_three_and_bosses_in_five_and_ten(nights):
    for waves in nights:
        ranks = [{kind.rank for kind, _ in wave} for wave in waves]
        assert ranks[0] == ranks[1] == {"normal"} and "elite" in ranks[2]
        assert [n for n, r in enumerate(ranks, 1) if "boss" in r] == [5]
        assert [n for n, r in enumerate(ranks, 1) if "elite_boss" in r] == [10]


def test_waves_six_to_eight_each_open_with_something_new(nights):
    for waves in nights:
        for number in (6, 7, 8):
            seen = {g.monster for wave in waves[: number - 1] for _, g in wave}
            first = next(g for kind, g in waves[number - 1] if kind.rank == "normal")
            assert first.monster not in seen


def test_who_comes_varies_by_seed_and_everyone_comes_on_some(nights, content):
    met = [frozenset(g.monster for wave in waves for _, g in wave) for waves in nights]

    assert len(set(met)) > 15
    assert set().union(*met) == set(content.spawns_on(None))


def test_a_tenth_of_groups_are_variants(nights, content):
    variants = Counter(g.variant for n in nights for w in n for k, g in w if k.rank == "normal")

    assert variants[None] / variants.total() == pytest.approx(0.9, abs=0.015)
    assert set(variants) == {None, *content.variant}


def test_normal_monsters_get_six_tenths_of_the_budget_from_wave_three(nights, content):
    for number, share in ((2, 1), (7, 0.6)):
        wave = content.wave[content.mode["survival"].waves[number - 1]]
        normals = [(kind, g) for kind, g in nights[0][number - 1] if kind.rank == "normal"]
        spent = sum(
            kind.cost * len(g.x) / (5 if g.variant == "swarm" else 1) for kind, g in normals
        )
        assert spent == pytest.approx(wave.budget * share, abs=6)


@pytest.mark.parametrize(
    ("pattern", "fits"),
    [
        ("point", lambda x, y: (abs(x - 350) < 25) & (abs(y) < 25)),
        ("random", lambda x, y: (x >= 200) & (x <= 400)),
        (
            "fan",
            lambda x, y: (abs(np.arctan2(y, x)) < 0.53) & (np.hypot(x, y) >= 249.9) & (x <= 400),
        ),
        ("charge", lambda x, y: x == 500),
    ],
)
def test_the_four_patterns(content, pattern, fits):
    arena = Arena(edited(content, {"wave.gloaming": {"patterns": (pattern,), "groups": ()}}))

    for group in groups(2):
        assert (fits(group.x, group.y) & (abs(group.y) <= 150)).all()
        assert group.running == (pattern == "charge")
    arena.close()


def test_bosses_keep_their_beat_for_ever(arena):
    beat = {n: wave_plan.wave_at(n).boss for n in range(11, 61) if wave_plan.wave_at(n).boss}

    assert beat == {n: "boss" if n % 10 else "elite_boss" for n in range(15, 61, 5)}
    assert spawning.wave_strength(10) < spawning.wave_strength(11) < spawning.wave_strength(60)
