"""How likely each rarity and each card is."""

import pytest

from components.loot import Progression
from components.waves import WaveState
from systems import party
from systems.draft import weights
from systems.waves import wave_plan

CARDS = {
    "plain": {"max_stacks": 9},
    "ash": {"tags": ["ash"]},
    "more_ash": {"tags": ["ash"]},
    "amplifier": {"synergy_tags": ["ash"]},
    "rain": {"works_against": ["ash"]},
    "sharp": {"tags": ["damage"], "max_stacks": 9},
    **{tag: {"tags": [tag], "max_stacks": 9} for tag in ("defence", "escape", "area")},
}


@pytest.fixture
def table(arena_with):
    return arena_with(CARDS)


def weight(name):
    return weights.card_weights(party.leader(), [f"perk.{name}"])[f"perk.{name}"]


def shares(arena, level):
    arena.the(Progression).level = level
    odds = weights.rarity_odds(party.leader())
    return [100 * share / sum(odds.values()) for share in odds.values()]


def test_the_odds_start_as_stated_and_drift_rarer_clearly_so_from_level_twenty(arena):
    assert shares(arena, 1) == pytest.approx([40, 30, 20, 8, 2])
    epic = [sum(shares(arena, level)[3:]) for level in range(1, 41)]
    assert epic == sorted(set(epic))
    assert epic[19] > 1.25 * epic[18]


def test_a_shared_tag_weighs_half_as_much_again(table):
    assert weight("more_ash") == 1
    table.grant("perk.ash")
    assert (weight("more_ash"), weight("plain")) == (1.5, 1)


def test_a_broad_tag_is_no_theme(table):
    table.grant("perk.sharp")
    assert weight("sharp") == 1


def test_an_amplifier_of_nothing_held_is_rare_but_possible(table):
    assert 0 < weight("amplifier") <= 0.25
    table.grant("perk.ash")
    assert weight("amplifier") == 1


def test_a_catalyst_is_favoured_from_its_skills_third_level_until_it_is_held(arena, content):
    arena.grant("skill.shield", 2)
    usual = weight("tenacity")
    arena.grant("skill.shield", 3)
    assert weight("tenacity") / usual == pytest.approx(5, rel=0.25)
    arena.grant("perk.tenacity")
    assert weight("tenacity") == usual


def test_defence_is_favoured_shortly_before_a_boss_and_during_one(table, content):
    night, bias = table.the(WaveState), content.rules.draft.defence_bias
    night.number = next(n for n in range(1, 20) if wave_plan.wave_at(n + 1).boss)
    night.wave = wave_plan.wave_at(night.number)
    night.arrivals.extend([[]] * night.wave.arrivals)
    assert weight("defence") == 1
    night.arrivals.clear()
    assert (weight("defence"), weight("escape")) == (bias, 1)
    night.number = 1
    assert weight("defence") == 1
    table.spawn("hollow_king")
    assert weight("defence") == bias > 1


def test_remedies_are_favoured_from_the_sixth_pick_of_a_dead_end(table, content):
    names = ("defence", "escape", "area", "sharp")
    table.grant("perk.plain", 4)
    assert [weight(name) for name in names] == [1] * 4
    table.grant("perk.plain", 5)
    assert [weight(name) for name in names] == [content.rules.draft.remedy_bias] * 3 + [1]


@pytest.mark.parametrize(
    ("picks", "stuck"),
    [
        ({"skill.fireball": 2, "perk.wide_blast": 1, "perk.plain": 3}, True),
        ({"skill.fireball": 3, "perk.wide_blast": 1, "perk.plain": 3}, False),
        ({"skill.fireball": 1, "perk.wide_blast": 1, "perk.defence": 3}, False),
        ({"perk.sharp": 3, "perk.defence": 3}, True),
    ],
)
def test_a_build_needs_three_of_a_kind_and_some_synergy(table, picks, stuck):
    for key, level in picks.items():
        table.grant(key, level)
    assert weights.is_dead_end(party.leader()) == stuck


@pytest.mark.parametrize(("held", "dealt"), [("ash", "rain"), ("rain", "ash")])
def test_a_card_that_works_against_the_build_is_dealt_less(table, held, dealt):
    assert weight(dealt) == 1
    table.grant(f"perk.{held}")
    assert (weight(dealt), weight("plain")) == (0.25, 1)
