"""A hand of three: pity, rerolls, banishes and evolutions."""

from dataclasses import replace
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.checkpoint import Start
from components.choices import Answer, PendingChoices
from components.draft import Deck, PerkHolder
from components.loot import Progression
from components.skills import SkillSlots
from data.schema.fields import RARITIES
from game.testing import Arena, base_content
from systems import party
from systems.draft import drafts, granting, owned_cards, pool

BASE = base_content()
REROLL = Answer("reroll")
FOUR_SKILLS = ("skill.slash", "skill.shield", "skill.fireball", "skill.ice_lance")


def opened(arena, name="level", **fields):
    menus = arena.the(PendingChoices)
    menus.open = replace(drafts.open_draft(party.leader(), name), **fields)
    return menus.open


def keys(choice):
    return [card.key for card in choice.cards]


def rarities(choice):
    return [card.rarity for card in choice.cards]


def best(choice):
    return max(map(RARITIES.index, rarities(choice)))


@pytest.mark.slow
def test_never_more_than_six_drafts_pass_without_an_epic(arena):
    arena.grant("skill.slash")
    epics = [best(opened(arena)) >= RARITIES.index("epic") for _ in range(150)]
    assert max(len(list(run)) for epic, run in groupby(epics) if not epic) == 6


@pytest.mark.parametrize("name", ["chest", "cursed_chest", "find"])
def test_a_prize_holds_a_card_of_the_rarity_that_it_promises(arena, name):
    arena.the(Progression).level, arena.the(Progression).gold = 5, 10**6
    for key in FOUR_SKILLS:
        arena.grant(key)
    least = RARITIES.index(BASE.draft[name].least_rarity)
    for _ in range(15):
        assert best(opened(arena, name, free_rerolls=0)) >= least
        arena.answer(REROLL)
        assert best(arena.choice) >= least


def test_three_free_rerolls_keep_the_rarities_and_change_the_cards(arena):
    for _ in range(8):
        before = opened(arena)
        for _ in range(3):
            arena.answer(REROLL)
            assert rarities(arena.choice) == rarities(before)
            assert not set(keys(arena.choice)) & set(keys(before))
            before = arena.choice
        assert not arena.game.can(REROLL)


def test_paid_rerolls_grow_dearer_through_the_run_and_refund_a_fifth(arena):
    purse, fresh = arena.the(Progression), []
    for price in (50, 60, 72, 86, 103, 124, 149, 179, 200, 200):
        before = opened(arena, free_rerolls=0)
        assert before.reroll_price == price
        purse.gold = price - 1
        assert not arena.game.can(REROLL)
        purse.gold = price
        arena.answer(REROLL)
        assert purse.gold == price // 5
        fresh.append(rarities(arena.choice) != rarities(before))
    assert any(fresh)


def test_three_banishes_a_run_each_replace_one_card_for_good(arena):
    gone = set()
    for _ in range(3):
        before = keys(opened(arena))
        arena.answer(Answer("banish", 1))
        assert [a == b for a, b in zip(before, keys(arena.choice), strict=True)] == [1, 0, 1]
        gone.add(before[1])
    assert not any(gone & set(keys(opened(arena))) for _ in range(60))
    assert not arena.game.can(Answer("banish"))


def test_a_draft_cannot_be_skipped_nor_a_curse_rerolled(arena):
    arena.the(Progression).gold = 1000
    opened(arena, "curse")
    for answer in (
        Answer("leave"),
        Answer("pick", 3),
        Answer("pick", -1),
        REROLL,
        Answer("banish"),
    ):
        assert not arena.game.can(answer)


@pytest.mark.parametrize("name", [name for name, skill in BASE.skill.items() if skill.evolves])
def test_an_evolution_is_offered_at_once_survives_a_reroll_and_replaces_its_skill(arena, name):
    recipe, key = BASE.skill[name].evolves, f"skill.{name}"
    arena.grant(f"perk.{recipe.catalyst}")
    arena.grant(f"skill.{recipe.base}", 4)
    assert key not in keys(opened(arena))
    arena.grant(f"skill.{recipe.base}", 5)
    opened(arena)
    arena.answer(REROLL)
    arena.answer(Answer("pick", keys(arena.choice).index(key)))
    assert [slot.spell.id for slot in arena.the(SkillSlots).slots] == [name]
    assert not {key, f"skill.{recipe.base}"} & set(keys(opened(arena)))


def test_an_evolution_needs_its_catalyst(arena):
    arena.grant("skill.fireball", 5)
    assert "skill.phoenix_fire" not in keys(opened(arena))


def test_two_evolutions_that_are_ready_are_both_offered(arena):
    for name in ("phoenix_fire", "tempest"):
        arena.grant(f"skill.{BASE.skill[name].evolves.base}", 5)
        arena.grant(f"perk.{BASE.skill[name].evolves.catalyst}")
    assert {"skill.phoenix_fire", "skill.tempest"} < set(keys(opened(arena)))


def assert_legal(arena, choice):
    held, barred = arena.the(PerkHolder), {*arena.the(Deck).banished, *arena.game.config.banned}
    assert len(set(keys(choice))) == len(choice.cards) == 3
    for key in keys(choice):
        card = BASE.cards[key]
        assert key not in barred or getattr(card, "kind", None) == "spare"
        grows_on = key.startswith("skill.") and arena.the(Progression).level >= 20
        assert grows_on or held.levels.get(key, 0) < owned_cards.max_level(key)
        assert key not in held.evolved
        assert not any(o in card.conflicts or key in BASE.cards[o].conflicts for o in held.levels)
    assert len(owned_cards.skills(party.leader())) <= 4


@pytest.mark.slow
@settings(max_examples=20)
@given(st.randoms(use_true_random=True), st.sampled_from([0, 3, 12, 60, len(BASE.cards)]))
def test_any_run_of_drafts_shows_three_different_legal_cards(random, size):
    banned = random.sample(list(BASE.cards), len(BASE.cards) - size)
    hero, start = random.choice(list(BASE.hero)), Start(level=random.randint(1, 30), gold=300)
    arena = Arena(plain=False, hero=hero, seed=random.randrange(99), banned=banned, start=start)
    for _ in range(25):
        opened(arena, random.choice(list(BASE.draft)))
        while arena.choice:
            assert_legal(arena, arena.choice)
            answer = Answer(
                random.choice(["pick", "pick", "reroll", "banish"]), random.randrange(3)
            )
            if arena.game.can(answer):
                arena.answer(answer)
    arena.close()


@pytest.mark.slow
def test_the_whole_pool_can_be_used_up(arena):
    arena.the(Progression).level = 19
    for key in sorted(
        pool.by_kind(party.leader(), BASE.draft["level"], pool.legal(party.leader()))["passive"]
    )[5:]:
        while key in pool.legal(party.leader()):
            granting.gain(party.leader(), key, "common")
    for _ in range(100):
        assert_legal(arena, choice := opened(arena))
        fresh = [getattr(BASE.cards[key], "kind", None) != "spare" for key in keys(choice)]
        if not any(fresh):
            return
        arena.answer(Answer("pick", fresh.index(True)))
    pytest.fail("the pool never ran out")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["find", "chest", "cursed_chest"])
@pytest.mark.parametrize("skills", [1, 4])
def test_a_prize_deals_nothing_below_its_least_rarity(arena, name, skills):
    common = [n for n, s in arena.content.skill.items() if s.weight and s.rarity == "common"]
    for skill in common[:skills]:
        arena.grant(f"skill.{skill}")
    least = RARITIES.index(arena.content.draft[name].least_rarity)

    hands = [drafts.open_draft(party.leader(), name).cards for _ in range(30)]

    assert {len(hand) for hand in hands} == {3}
    assert min(RARITIES.index(card.rarity) for hand in hands for card in hand) == least


def test_pity_deals_an_epic_and_starts_again_and_a_curse_does_not_count(arena):
    deck, pity = arena.the(Deck), BASE.rules.draft.pity
    arena.grant("skill.slash")
    deck.since_epic = pity

    opened(arena, "curse")
    assert deck.since_epic == pity

    assert best(opened(arena)) >= RARITIES.index("epic") and deck.since_epic == 0
