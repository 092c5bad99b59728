import pytest

from components.choices import Answer, DraftChoice, PendingChoices
from game.testing import Arena, base_content
from systems import DraftSystem

PICKY = [name for name, hero in base_content().hero.items() if hero.only_tags]


def tower_cards(arena):
    cards = arena.content.cards
    return [n for n, card in enumerate(arena.choice.cards) if "works" in cards[card.key].tags]


@pytest.mark.parametrize("hero", ["warrior", *PICKY])
def test_every_hand_of_a_siege_has_a_tower_card_though_one_is_always_taken(hero):
    arena = Arena(mode="siege", hero=hero, seed=3)
    arena.build("arrow")
    arena.view.siege.phase = "plan"
    for draft in ["level", "level", "chest", "level", "find"] * 5:
        arena.the(PendingChoices).open = None
        arena.the(PendingChoices).drafts.append(draft)
        arena.run(DraftSystem)
        for verb in ("reroll", "banish"):
            if arena.game.can(answer := Answer(verb, tower_cards(arena)[0])):
                arena.answer(answer)
        assert isinstance(arena.choice, DraftChoice)
        arena.answer(Answer("pick", tower_cards(arena)[0]))


def test_no_tower_card_is_dealt_outside_a_siege(arena):
    for _ in range(20):
        arena.the(PendingChoices).open = None
        arena.the(PendingChoices).drafts.append("level")
        arena.run(DraftSystem)
        assert not tower_cards(arena)
