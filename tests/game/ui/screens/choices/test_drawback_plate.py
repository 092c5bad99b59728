import pytest

from components.choices import CardOffer, Drawback
from game.ui.screens.choices.card_face import CardFace
from game.ui.screens.choices.draft import DRAWBACK_CARD_HEIGHT, card_boxes
from game.ui.screens.choices.drawback_plate import PLATE_HEIGHT, draw_drawback_plate


def deal(player):
    player.fight(hero="gambler")
    draft = player.meet(draft=player.app.content.rules.levels.draft)
    player.wait(1, fps=10)
    return draft


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_the_fifth_card_comes_with_the_drawback_under_it(player, device):
    draft = deal(player)
    card, drawback = draft.choice.cards[4], draft.drawbacks[4]

    if device == "keys":
        player.tap("5")
    elif device == "pad":
        player.tap(*["cross right"] * 4, "a", device="pad")
    else:
        player.click("card 4")

    assert player.run.view.build.picks[-1] == card.key
    assert f"status.{drawback.status}" in player.run.view.effects.active


def test_a_pad_reaches_the_reroll_button_above_the_cards(player):
    draft = deal(player)
    free = draft.choice.free_rerolls

    player.tap("cross up", "a", device="pad")

    assert draft.choice.free_rerolls == free - 1


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_card_or_drawback_cuts_its_text_short(player, language):
    app = player.app
    app.change_settings(language=language)
    if app.language_error:
        pytest.skip(app.language_error)
    view, box = player.fight().view, card_boxes(5)[0].row(0, DRAWBACK_CARD_HEIGHT)
    app.lay_out()

    for key, card in app.content.cards.items():
        if card.weight:
            CardFace(view, CardOffer(key, "rare")).draw(app.ui, app.content, box, False)
    for status in app.content.hero["gambler"].drawbacks:
        plate = box.row(0, PLATE_HEIGHT)
        draw_drawback_plate(app.ui, app.content, plate, Drawback(status, 3, 10), False)

    assert app.ui.overflows == []
