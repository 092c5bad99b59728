import pytest

from components.choices import Answer, DraftChoice, PendingChoices
from components.events import RelicBought
from game import ConfigError, Input, Replay, Run, Start, make_config, verify
from game.reloading import config_after_reload
from game.testing import Arena, edited
from systems import RelicOfferSystem, ShopSystem, checkpoints
from systems.loot import landmarks
from systems.merchant import relics


def visit(arena, gold=5000, relic=None):
    arena.view.progression.gold = gold
    arena.view.relics.offered = relic or arena.view.relics.offered
    arena.the(PendingChoices).shops.append(3)
    arena.run(ShopSystem)
    return arena.choice


def suitable(arena):
    arena.game.enter()
    return set(relics.suitable(arena.view.hero))


def test_a_relic_is_sold_once_for_its_price(arena, content):
    price = content.relic["glass_crown"].price
    visit(arena, 2 * price, "glass_crown")

    arena.answer(Answer("buy_relic"))

    assert (arena.view.relics.held, arena.view.progression.gold) == (["glass_crown"], price)
    assert arena.told(RelicBought) == [RelicBought("glass_crown", 0)]
    assert arena.choice.relic.sold and not arena.game.can(Answer("buy_relic"))


def test_a_hero_who_is_one_coin_short_cannot_buy_it(arena, content):
    visit(arena, content.relic["glass_crown"].price - 1, "glass_crown")

    assert not arena.game.can(Answer("buy_relic"))


def test_each_relic_held_makes_the_next_dearer(arena, content):
    arena.grant("relic.third_eye")
    arena.grant("relic.hares_foot")

    offer = visit(arena, relic="glass_crown").relic

    assert offer.price == content.relic["glass_crown"].price * 1.5


def test_the_shop_sells_what_the_sign_showed_and_a_refresh_keeps_it(arena):
    arena.game.enter()
    landmarks.place_landmark("merchant", 0, 0)
    arena.run(RelicOfferSystem)
    shown = arena.view.relics.offered

    visit(arena)
    arena.answer(Answer("refresh"))

    assert shown and arena.choice.relic.relic == shown


def test_a_merchant_who_is_passed_by_takes_his_relic_away(arena, content):
    arena.game.enter()
    landmarks.place_landmark("merchant", 0, 0)
    arena.play(1)
    assert arena.view.relics.offered

    arena.skip(content.landmark["merchant"].seconds)
    arena.play(0.5)

    assert arena.view.relics.offered is None


def test_no_relic_comes_again_until_all_have(arena):
    offers, everything = [], suitable(arena)
    for _ in range(len(everything) + 1):
        offers.append(visit(arena).relic.relic)
        arena.answer(Answer("leave"))

    assert sorted(offers[:-1]) == sorted(everything) and offers[-1] in everything


def test_he_carries_only_what_could_work(content):
    staged = suitable(Arena(stage="open_field"))

    assert staged == set(content.relic)
    assert staged - suitable(Arena()) == {n for n, r in content.relic.items() if r.needs_stage}
    assert staged - suitable(Arena(stage="open_field", anchored=True)) == {
        name for name, relic in content.relic.items() if relic.needs_movement
    }


@pytest.mark.parametrize("held", ["red_shoes", "standing_stone"])
def test_a_conflict_counts_both_ways(arena, held):
    arena.grant(f"relic.{held}")

    assert suitable(arena).isdisjoint({"red_shoes", "standing_stone"})


def test_he_keeps_back_what_is_locked_weightless_or_of_no_use(content):
    changes = {
        "relic.third_eye": {"weight": 0},
        "relic.loaded_die": {"requires": ("fire",)},
        "hero.warrior": {"never_tags": ("dash",)},
    }
    arena = Arena(edited(content, changes), locked=("relic.glass_crown",))
    assert suitable(arena).isdisjoint({"third_eye", "loaded_die", "glass_crown", "hares_foot"})

    arena.grant("skill.fireball")

    assert "loaded_die" in suitable(arena)


def test_each_hero_of_a_party_has_a_shop_and_relics_of_their_own():
    arena = Arena(party=["mage"])
    arena.view.progression.gold = 5000
    arena.game.enter()
    landmarks.place_landmark("merchant", 0, 0)
    [merchant] = arena.view.landmarks()
    merchant.x, merchant.y = arena.position()
    arena.play(0.1)
    first, second = (arena.game.for_seat(seat).choice.relic for seat in (0, 1))

    arena.answer(Answer("buy_relic"), seat=1)

    assert first.relic != second.relic and not arena.game.for_seat(0).choice.relic.sold
    assert [hero.relics for hero in arena.game.result().party] == [[], [second.relic]]


def test_a_checkpoint_keeps_relics_and_the_offer_and_pays_nothing_again(content):
    config = make_config(content, seed=1, party=["mage"], grants=[("relic.devils_ledger", 1)])
    with Run(content, config) as run:
        for view in run.views:
            view.hero.get(PendingChoices).drafts.clear()
        relics.give(run.views[1].hero, "tallow_heart")
        offered = relics.offer(run.view.hero)
        checkpoints.take(2)
        saved = Start.model_validate_json(run.checkpoint.model_dump_json())
        health = run.views[1].health.maximum

    with Run(content, config.model_copy(update={"start": saved})) as resumed:
        held = [view.relics.held for view in resumed.views]

        assert held == [["devils_ledger"], ["devils_ledger", "tallow_heart"]]
        assert (resumed.view.relics.offered, resumed.view.relics.seen) == (offered, [offered])
        assert (resumed.views[1].health.maximum, resumed.view.drafts_waiting()) == (health, 0)


def test_reloading_a_pack_keeps_the_relics(content):
    with Run(content, make_config(content, grants=[("relic.third_eye", 1)])) as run:
        config = config_after_reload(run, content)

    with Run(content, config) as reloaded:
        assert reloaded.result().relics == ["third_eye"]


def test_a_relic_has_one_level(content):
    with pytest.raises(ConfigError, match="levels 1 to 1"):
        make_config(content, grants=[("relic.third_eye", 2)])


def test_the_state_hash_covers_relics(arena):
    before = arena.game.field_hashes()

    arena.grant("relic.hearthstone")

    changed = [name for name, value in arena.game.field_hashes().items() if value != before[name]]
    assert f"Relics {arena.hero} held" in changed


def test_a_replay_buys_and_forgets_as_the_run_did(content):
    soon = edited(content, {"landmark.merchant": {"every": 5}})
    config = make_config(soon, seed=1, hero="mage", anchored=True, start=Start(gold=3000))
    with Run(soon, config) as run:
        while not run.choice:
            run.step(Input(interact=True))
        for verb in ("buy_relic", "forget", "leave"):
            run.answer(Answer(verb))

        assert run.result().relics and verify(soon, Replay.of(run)) == run.result()


def test_the_ledgers_curse_comes_before_its_card(arena):
    arena.grant("relic.devils_ledger")
    arena.play(0.1)
    drafts = []
    while isinstance(arena.choice, DraftChoice):
        drafts.append(arena.choice.draft)
        arena.answer(Answer("pick"))

    assert drafts == ["curse", "reliquary"]


def test_a_hero_is_not_offered_a_relic_that_conflicts_with_them():
    assert "third_eye" not in suitable(Arena(hero="gambler"))
