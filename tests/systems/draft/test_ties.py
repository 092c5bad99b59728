import pytest

from components.ecs.world import set_resource
from data.schema.cards import BuildDef, CardSetDef
from systems import party
from systems.draft.ties import Tie, strongest_tie

CARDS = {
    "ash": {"tags": ["ash", "damage"]},
    "more_ash": {"tags": ["ash"]},
    "bellows": {"tags": ["ash"], "synergy_tags": ["ash"]},
    "poker": {"tags": ["ash"], "synergy_tags": ["ash"]},
    "sharp": {"synergy_tags": ["damage"]},
}


@pytest.mark.parametrize(
    ("card", "held", "tie"),
    [
        ("bellows", "ash", Tie("builds on", "perk.ash")),
        ("ash", "bellows", Tie("feeds", "perk.bellows")),
        ("more_ash", "ash", None),
        ("poker", "bellows", None),
        ("sharp", "ash", None),
        ("bellows", "bellows", None),
    ],
)
def test_a_tie_needs_one_card_that_gains_from_the_other(arena_with, card, held, tie):
    arena_with(CARDS).grant(f"perk.{held}")

    assert strongest_tie(party.leader(), f"perk.{card}") == tie


def test_each_half_of_a_recipe_is_tied_to_the_other_until_it_has_evolved(arena, content):
    name, evolution = next((n, skill) for n, skill in content.skill.items() if skill.evolves)
    skill, perk = f"skill.{evolution.evolves.base}", f"perk.{evolution.evolves.catalyst}"

    for held, dealt in ((skill, perk), (perk, skill)):
        arena.grant(held)
        assert strongest_tie(party.leader(), dealt) == Tie("evolution", held, f"skill.{name}")

    arena.grant(f"skill.{name}")
    tie = strongest_tie(party.leader(), perk)
    assert not tie or tie.why != "evolution"


def test_a_card_of_a_named_build_is_tied_to_its_core(arena_with):
    arena = arena_with(CARDS)
    build = BuildDef.model_construct(name="B", core=("perk.ash",), amplifiers=("perk.more_ash",))
    set_resource(arena.content.model_copy(update={"build": {"b": build}}))
    arena.grant("perk.ash")

    assert strongest_tie(party.leader(), "perk.more_ash") == Tie("build", "perk.ash", "build.b")


def test_a_new_piece_of_a_set_is_tied_to_one_that_is_held(arena_with):
    arena = arena_with(CARDS)
    pair = CardSetDef.model_construct(name="S", pieces=("perk.ash", "perk.sharp"))
    set_resource(arena.content.model_copy(update={"set": {"s": pair}}))
    arena.grant("perk.ash")

    assert strongest_tie(party.leader(), "perk.sharp") == Tie("set", "perk.ash", "set.s")
