import pytest

from systems import party
from systems.draft import synergy

CARDS = {
    "ash": {"tags": ["ash", "damage"]},
    "more_ash": {"tags": ["ash"]},
    "amplifier": {"synergy_tags": ["ash"]},
    "sharp": {"tags": ["damage"]},
}


@pytest.mark.parametrize(
    ("card", "held", "multiplier"),
    [
        ("sharp", ["perk.ash"], 1),
        ("more_ash", ["perk.ash"], 1.1),
        ("amplifier", ["perk.ash"], 1.25),
        ("ash", ["perk.amplifier"], 1.25),
        ("amplifier", ["perk.ash", "perk.more_ash"], 1.25**2),
        ("pyromancy", ["skill.fireball"], 1.5),
        ("pyromancy", ["skill.fireball", "skill.phoenix_fire"], 1.5),
    ],
)
def test_a_tag_a_mechanic_and_a_core_piece_multiply(arena_with, card, held, multiplier):
    arena = arena_with(CARDS)
    for key in held:
        arena.grant(key)
    assert synergy.multiplier(party.leader(), f"perk.{card}") == pytest.approx(multiplier)


def test_a_build_scores_as_its_best_card(arena_with):
    arena = arena_with(CARDS)
    assert synergy.score(party.leader()) == 1
    for name in CARDS:
        arena.grant(f"perk.{name}")
    assert synergy.score(party.leader()) == pytest.approx(1.25**2)
