import itertools

import pytest

from components.choices import CardOffer
from components.stats import StatSheet
from game.ui.kit.box import PAGE
from game.ui.screens.choices.card_face import CardFace
from game.ui.screens.choices.draft import card_boxes


def deal(player, count):
    sheet = player.fight().view.hero.get(StatSheet)
    sheet.base["draft_cards"] = count
    sheet.cache.clear()
    draft = player.meet(draft=player.app.content.rules.levels.draft)
    player.wait(1, fps=10)
    return draft.choice.cards


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
@pytest.mark.parametrize("count", [1, 4, 6])
def test_the_last_card_of_any_hand_can_be_picked(player, count, device):
    cards = deal(player, count)
    assert len(cards) == count

    if device == "keys":
        player.tap(str(count))
    elif device == "pad":
        player.tap(*["cross right"] * (count - 1), "a", device="pad")
    else:
        player.click(f"card {count - 1}")

    assert player.screen == "Battle"
    assert player.run.view.build.picks[-1] == cards[-1].key


@pytest.mark.parametrize("count", range(1, 7))
def test_cards_stay_on_the_page_and_apart(count):
    boxes = card_boxes(count)

    assert PAGE.x < boxes[0].x < boxes[-1].right < PAGE.right
    assert all(left.gap_to(right) >= 16 for left, right in itertools.pairwise(boxes))


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_card_cuts_its_text_short_in_a_hand_of_six(player, language):
    app = player.app
    app.change_settings(language=language)
    if app.language_error:
        pytest.skip(app.language_error)
    view = player.fight().view
    app.lay_out()

    for key, card in app.content.cards.items():
        if card.weight:
            CardFace(view, CardOffer(key, "rare")).draw(
                app.ui, app.content, card_boxes(6)[0], False
            )

    assert app.ui.overflows == []
