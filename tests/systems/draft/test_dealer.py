"""One card: its kind, its rarity and the bag."""

from collections import Counter

import pytest

from components.draft import Deck
from systems import party
from systems.draft.dealer import Dealer


def deal(arena, count, draft="level"):
    arena.game.enter()
    dealer = Dealer(party.leader(), arena.content.draft[draft])
    return [dealer.deal(excluded=()) for _ in range(count)]


def percent(values):
    counts = Counter(values)
    return {value: 100 * count / counts.total() for value, count in counts.items()}


def kind(card):
    return "upgrade" if card.upgrade else "skill" if card.key.startswith("skill.") else "passive"


def only_perks(arena_with, content, perks):
    return arena_with(perks, banned=list(content.cards))


def test_kinds_and_the_rarities_of_new_cards_come_at_their_odds(arena):
    arena.grant("skill.fireball")
    cards = deal(arena, 4000)
    kinds = {"upgrade": 40, "skill": 30, "passive": 30}
    rarities = {"common": 40, "uncommon": 30, "rare": 20, "epic": 8, "legendary": 2}
    assert percent(map(kind, cards)) == pytest.approx(kinds, abs=2)
    assert percent(c.rarity for c in cards if not c.upgrade) == pytest.approx(rarities, abs=2)
    for card in cards:
        assert card.rarity == getattr(arena.content.cards[card.key], "rarity", card.rarity)


def test_an_empty_kinds_share_goes_to_the_others(arena):
    assert percent(map(kind, deal(arena, 1000))) == pytest.approx(
        {"skill": 50, "passive": 50}, abs=4
    )


def test_upgrades_skip_the_rarity_roll(arena):
    arena.grant("skill.slash")
    arena.grant("skill.sunbeam")
    upgrades = percent(card.key for card in deal(arena, 500) if card.upgrade)
    assert upgrades == pytest.approx({"skill.slash": 50, "skill.sunbeam": 50}, abs=5)


def test_a_card_stays_out_until_its_bag_runs_low(arena_with, content):
    arena = only_perks(arena_with, content, {f"card_{n}": {} for n in range(20)})
    round_ = round(20 * (1 - content.rules.draft.bag_low))
    keys = [card.key for card in deal(arena, round_ * 3)]
    assert [len(set(keys[n * round_ :][:round_])) for n in range(3)] == [round_] * 3


def test_a_card_is_drawn_by_weight(arena_with, content):
    arena = only_perks(arena_with, content, {"light": {}, "heavy": {"weight": 3}})
    keys = []
    for _ in range(400):
        arena.the(Deck).out.clear()
        keys += [card.key for card in deal(arena, 1)]
    assert percent(keys) == pytest.approx({"perk.light": 25, "perk.heavy": 75}, abs=5)


def test_the_bag_does_not_force_out_an_amplifier_of_nothing(arena_with, content):
    perks = {f"card_{n}": {} for n in range(4)} | {"idle": {"synergy_tags": ["ash"]}}
    cards = deal(only_perks(arena_with, content, perks), 1000)
    assert 0 < percent(card.key for card in cards)["perk.idle"] < 8


def test_a_drafts_least_rarity_binds_new_cards(arena):
    assert {card.rarity for card in deal(arena, 200, "cursed_chest")} == {"epic", "legendary"}
