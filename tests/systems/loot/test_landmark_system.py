from components.choices import Answer, OfferChoice, ShopChoice
from components.events import LandmarkAppeared
from components.waves import WaveState
from game.testing import Arena
from systems import LandmarkSystem
from systems.loot import landmarks


def place(arena, name, x=0, y=0):
    arena.the(WaveState)
    landmarks.place_landmark(name, x, y)
    return arena.view.landmarks()[-1]


def walk_to(arena, landmark):
    arena.view.position.x, arena.view.position.y = landmark.x, landmark.y
    arena.play(0.1)


def test_the_merchant_waits_on_the_heros_ground_for_twenty_seconds(arena):
    merchant = place(arena, "merchant", x=300)
    arena.play(19.9)
    assert merchant.x <= 100 and arena.view.landmarks() and not arena.choice

    arena.play(0.2)
    assert not arena.view.landmarks()


def test_the_merchant_comes_once_in_every_two_minutes():
    arena, spans = Arena(waves=True), []
    for second in range(600):
        arena.the(WaveState)
        before = len([e for e in arena.told(LandmarkAppeared) if e.landmark == "merchant"])
        LandmarkSystem().run(second * 60 + 7)
        if len([e for e in arena.told(LandmarkAppeared) if e.landmark == "merchant"]) > before:
            spans.append(second // 120)

    assert spans == [0, 1, 2, 3, 4]


def test_a_chest_drifts_to_the_lit_ground_and_opens_to_a_draft(arena):
    chest = place(arena, "chest", x=200, y=80)
    arena.play(4)
    assert chest.x <= 100

    walk_to(arena, chest)

    assert arena.choice.draft == "chest"
    assert not arena.view.landmarks()


def test_an_anchored_hero_calls_the_merchant_with_a_key():
    arena = Arena(anchored=True)
    place(arena, "merchant")
    arena.play(1)
    assert not arena.choice

    arena.press(interact=True)
    arena.play(0.1)

    assert isinstance(arena.choice, ShopChoice)


def test_an_altar_left_alone_does_not_ask_again_until_the_hero_comes_back(arena):
    altar = place(arena, "altar")
    walk_to(arena, altar)
    arena.answer(Answer("leave"))
    arena.play(1)
    assert not arena.choice and not arena.view.build.levels

    arena.view.position.y += 50 * (-1 if altar.y > 0 else 1)
    arena.play(0.1)
    walk_to(arena, altar)

    assert isinstance(arena.choice, OfferChoice)


def test_a_second_merchant_only_makes_the_first_stay_longer(arena):
    place(arena, "merchant")
    arena.skip(15)

    merchant = place(arena, "merchant")

    assert arena.view.landmarks() == [merchant]
    assert merchant.until == (15 + 20) * 60
