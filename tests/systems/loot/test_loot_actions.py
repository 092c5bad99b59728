"""Whatever a pack can make grow has a bound."""

import math

from components.choices import PendingChoices
from game import Answer


def test_pickups_that_drop_pickups_stay_few(holding):
    arena = holding(
        triggers=[
            {"on": "pick", "do": [{"drop": "coin"}]},
            {"on": "pickup", "do": [{"drop": "coin"}, {"drop": "coin"}]},
        ]
    )

    arena.play(1.2)

    assert 100 < arena.view.pickups.count <= arena.content.rules.loot.most_dropped + 1


def test_gold_that_breeds_gold_stays_a_number(holding):
    gains = [{"gain": "gold"}, *[{"gain": "gold", "amount": 1e6, "of": "gold"}] * 15]
    arena = holding(triggers=[{"on": "time", "do": gains}])

    arena.play(1)

    assert arena.game.result().gold_earned > 1e9 and math.isfinite(arena.view.progression.gold)


def test_a_card_that_deals_drafts_when_picked_lets_the_run_go_on(arena_with, content):
    again = {"kind": "spare", "triggers": [{"on": "pick", "do": [{"draft": "level"}] * 2}]}
    dealt = [key for key, card in content.cards.items() if getattr(card, "kind", "") != "spare"]
    arena, picks = arena_with({"again": again}, banned=dealt), 0
    arena.grant("perk.again")
    arena.play(1 / 60)

    while arena.choice and picks < 200:
        keys = [card.key for card in arena.choice.cards]
        arena.answer(Answer("pick", keys.index("perk.again") if "perk.again" in keys else 0))
        picks += 1

    assert 10 < picks < 200 and not arena.the(PendingChoices).drafts
