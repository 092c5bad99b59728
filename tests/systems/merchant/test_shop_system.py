from components.choices import Answer, PendingChoices
from components.units import ticks
from systems import ShopSystem


def visit(arena, gold):
    arena.view.progression.gold = gold
    arena.the(PendingChoices).shops.append(3)
    arena.run(ShopSystem)
    return arena.choice


def test_the_buffs_have_their_prices(content):
    assert {name: buff.price for name, buff in content.buff.items()} == {
        "attack_up": 100,
        "speed_up": 100,
        "pickup_range_up": 80,
        "cooldown_down": 120,
        "shield": 150,
        "exp_boost": 150,
        "gold_boost": 150,
        "crit_boost": 120,
    }


def test_buying_a_buff_again_extends_it(arena):
    slot, ware = next((n, w) for n, w in enumerate(visit(arena, 400).wares) if w.buff != "shield")

    for _ in range(2):
        arena.answer(Answer("buy", slot))

    assert arena.view.effects.active[f"buff.{ware.buff}"].until - arena.game.tick == ticks(60)
    assert arena.view.run_stats.gold_spent == 2 * ware.price == 400 - arena.view.progression.gold


def test_a_refresh_costs_fifty_and_shows_three_other_wares(arena):
    before = visit(arena, 60)

    arena.answer(Answer("refresh"))

    assert len({ware.buff for ware in (*before.wares, *arena.choice.wares)}) == 6
    assert arena.view.progression.gold == 10


def test_a_hero_with_no_gold_can_only_leave(arena):
    visit(arena, 49)

    assert [v for v in ("buy", "refresh", "pick", "leave") if arena.game.can(Answer(v))] == [
        "leave"
    ]
