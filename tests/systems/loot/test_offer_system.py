from components.choices import Answer
from systems import LandmarkSystem, OfferSystem
from systems.loot import landmarks


def accept(arena, name):
    landmarks.place_landmark(name, 0, 0)
    [landmark] = arena.view.landmarks()
    arena.view.position.x, arena.view.position.y = landmark.x, landmark.y
    arena.run(LandmarkSystem, OfferSystem)
    arena.answer(Answer("accept"))
    assert {arena.content.entry(card.key).kind for card in arena.choice.cards} == {"curse"}
    assert not arena.game.can(Answer("reroll"))
    arena.answer(Answer("pick"))


def test_a_cursed_chest_trades_a_curse_for_a_draft_of_epics(arena):
    accept(arena, "cursed_chest")

    assert all(card.rarity in ("epic", "legendary") for card in arena.choice.cards)


def test_an_altar_trades_a_curse_for_health_and_gold(arena):
    arena.view.health.current = 5

    accept(arena, "altar")

    assert arena.view.health.share == 1 and arena.view.progression.gold > 0
    assert not arena.choice and not arena.view.landmarks()
