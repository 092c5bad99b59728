import pytest

from components.choices import Answer, PendingChoices
from components.draft import Deck
from game import Run, make_config
from game.testing import Arena
from systems import ShopSystem, checkpoints
from systems.draft import forgetting, granting, pool


def quotes(arena):
    arena.the(PendingChoices).shops.append(3)
    arena.run(ShopSystem)
    return {quote.key: quote for quote in arena.choice.cards}


def forget(arena, key):
    slot = list(quotes(arena)).index(key)
    arena.answer(Answer("forget", slot))
    arena.answer(Answer("leave"))


def evolve(arena):
    name, skill = next((n, s) for n, s in arena.content.skill.items() if s.evolves)
    keys = f"skill.{skill.evolves.base}", f"perk.{skill.evolves.catalyst}", f"skill.{name}"
    arena.grant(keys[0], arena.content.cards[keys[0]].levels)
    arena.grant(keys[1])
    arena.grant(keys[2])
    return keys


def test_he_pays_a_share_of_each_level_at_its_rarity(arena, content):
    rules = content.rules.merchant
    arena.grant("enhancement.health", 1)
    arena.grant("enhancement.health", 4)

    forget(arena, "enhancement.health")

    worth = rules.card_worth["common"] + rules.card_worth["epic"]
    assert arena.view.progression.gold == int(worth * rules.refund)
    assert (arena.stat("max_health"), arena.view.build.grades) == (100, {})


def test_a_forgotten_skill_frees_its_slot_and_is_never_dealt_again(arena, content):
    dealt = pool.by_kind(arena.view.hero, content.draft["level"], pool.legal(arena.view.hero))
    held = dealt["skill"][: arena.view.skill_slots()]
    for key in held:
        arena.grant(key)

    forget(arena, held[0])

    new = pool.by_kind(arena.view.hero, content.draft["level"], pool.legal(arena.view.hero))[
        "skill"
    ]
    assert new and held[0] not in new
    assert [slot.spell.key for slot in arena.view.skills.slots] == held[1:]


def test_only_one_card_is_forgotten_in_a_visit(arena):
    arena.grant("skill.fireball")
    arena.grant("skill.lightning")
    quotes(arena)

    arena.answer(Answer("forget"))

    assert not any(arena.game.can(Answer("forget", slot)) for slot in (-1, 0, 1))


def test_a_set_is_broken_with_its_piece(arena, content):
    name, bonus = next(iter(content.set.items()))
    for key in bonus.pieces:
        arena.grant(key)
    assert arena.view.build.sets == [name]

    forget(arena, bonus.pieces[0])

    bound = [one for many in arena.view.sheet.triggers.values() for one in many]
    counted = [value.modifier for many in arena.view.sheet.modifiers.values() for value in many]
    assert arena.view.build.sets == []
    assert all(one.instance.key != f"set.{name}" for one in bound)
    assert not any(modifier is own for modifier in counted for own in bonus.modifiers)


def test_an_evolution_takes_its_skill_along_and_holds_its_perk_until_then(arena):
    base, perk, evolution = evolve(arena)
    granting.gain(arena.view.hero, evolution, "common")
    assert quotes(arena)[perk].why_kept == "catalyst"
    arena.answer(Answer("leave"))

    forget(arena, evolution)

    build = arena.view.build
    assert (build.levels, build.evolved, build.overlevels) == ({perk: 1}, {}, {})
    assert arena.the(Deck).forgotten == {base, evolution}
    assert quotes(arena)[perk].why_kept is None


@pytest.mark.parametrize(
    ("key", "why"),
    [("perk.glass_cannon", "curse"), ("perk.purse", "spent"), ("perk.lucky_charm", "spent")],
)
def test_nothing_is_bought_back_that_would_make_a_profit(arena, key, why):
    arena.grant(key)

    assert quotes(arena)[key].why_kept == why
    assert not arena.game.can(Answer("forget"))


def test_its_summons_and_statuses_go_with_it_and_another_heros_stay():
    arena = Arena(party=["mage"])
    for hero in arena.heroes:
        arena.grant("skill.spirit_wolves", hero=hero)
        arena.cast("spirit_wolves", hero=hero)
    arena.grant("perk.static_field")
    arena.grant("status.charged", 5)
    arena.grant("status.lucky")
    arena.play(0.1)

    forget(arena, "skill.spirit_wolves")
    forget(arena, "perk.static_field")
    arena.play(0.3)

    assert {minion.owner.seat for _, minion in arena.view.minions()} == {1}
    assert list(arena.view.effects.active) == ["status.lucky"]


def test_any_card_leaves_the_sheet_as_it_was(arena, content):
    hero, sheet = arena.view.hero, arena.view.sheet
    before = dict(sheet.modifiers), dict(sheet.triggers)

    for key in content.cards:
        arena.grant(key)
        forgetting.forget(hero, key)

        assert (sheet.modifiers, sheet.triggers) == before, key
    assert (arena.view.build.levels, arena.view.build.picks) == ({}, [])


def test_a_continued_run_has_still_forgotten_it(content):
    config = make_config(content, hero="mage", seed=1)
    with Run(content, config) as run:
        key = next(iter(run.view.build.levels))
        forgetting.forget(run.view.hero, key)
        checkpoints.take(2)
        saved = run.checkpoint

    with Run(content, config.model_copy(update={"start": saved})) as resumed:
        assert key not in resumed.view.build.levels
        assert key not in pool.legal(resumed.view.hero)
