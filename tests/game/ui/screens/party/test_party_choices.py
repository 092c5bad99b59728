from dataclasses import replace

import pytest

from components.choices import CardOffer, OfferChoice
from game import Start
from game.ui.screens.choices.card_face import CardFace
from tools.screenshots.fixtures.hold import WHOLE, restore_hold


def choices(player):
    return [pending.open for pending in player.run._pending]


def test_everyone_drafts_at_once_and_play_goes_on_when_all_have_picked(player, fight, owe, plug_in):
    pad = plug_in()
    fight("left", "right", pad, "bot")
    owe()
    hands, tick = choices(player), player.run.tick
    assert hands[3] is None

    player.tap("down", "enter", "enter")
    pad.flick(0, -1)
    pad.flick(0, -1)
    pad.tap("a")
    player.wait(0.6)
    assert player.run.tick == tick and choices(player)[0] == hands[0]
    player.tap("space")

    assert player.screen == "PartyBattle"
    for seat in range(3):
        assert player.run.views[seat].build.picks == [hands[seat].cards[seat].key]


def test_a_patron_speaks_in_each_panel(player, fight, owe):
    restore_hold(player.app.profile, WHOLE)
    names = {resident.name for resident in player.app.content.resident.values()}
    fight("left", "right")
    screen = owe()
    for seat, pending in enumerate(player.run._pending):
        pending.open = replace(pending.open, cards=(CardOffer("perk.kindling", "common"),))
        screen.panels[seat]._read_cards()

    assert sum(line in names for line in player.says().split("\n")) == 2


def test_a_reroll_or_a_banish_is_only_ever_ones_own(player, fight, owe, plug_in):
    pad, stranger = plug_in(), plug_in()
    fight("left", "right", pad)
    owe()

    player.tap("comma", "comma", "b", "space")
    stranger.tap("leftshoulder", "a")
    pad.tap("leftshoulder")

    assert [(one.free_rerolls, one.banishes) for one in choices(player)] == [(3, 2), (1, 3), (2, 3)]


def test_the_mouse_picks_only_for_the_player_who_has_it(player, fight, owe):
    fight("right", "left")
    owe()

    player.app.point(400, 160)
    player.tap("left", device="mouse")
    assert all(choices(player))
    player.click("option 1")

    assert [bool(one) for one in choices(player)] == [True, False]


def test_a_dash_that_is_being_hammered_picks_nothing(player, fight):
    fight("left", "right")
    player.run._pending[1].drafts.append("level")
    for _ in range(8):
        player.wait(0.2)
        player.tap("enter")

    assert choices(player)[1]


def test_a_pad_that_is_unplugged_in_a_draft_comes_back_to_its_hand(player, fight, owe, plug_in):
    pad = plug_in()
    fight("left", pad)
    owe()
    hand = choices(player)[1]
    player.tap("w")
    pad.unplug()
    player.wait(0.1)
    assert player.screen == "PartyPause"

    pad = plug_in()
    pad.tap("start")
    player.wait(0.5)
    pad.tap("a")

    assert player.run.views[1].build.picks == [hand.cards[0].key]


def test_each_shops_with_the_partys_gold_and_a_bot_leaves_it_to_them(player, fight, owe):
    fight("left", "right", "bot", start=Start(gold=5000))
    owe(shop=True)
    price, held = choices(player)[1].wares[0].price, len(player.run.views[0].build.levels)

    player.tap("enter")
    assert player.run.view.progression.gold == 5000 - price
    player.tap("period", "b")
    assert "He pays" in player.says()
    player.tap("space")
    assert len(player.run.view.build.levels) == held
    player.tap("space", "c")

    assert player.screen == "PartyBattle" and len(player.run.view.build.levels) == held - 1


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_screen_and_card_fits_for_four(player, fight, owe, plug_in, language):
    app = player.app
    app.change_settings(language=language)
    cut = []

    def look():
        app.lay_out()
        cut.extend(app.ui.overflows)

    seats = "left", "right", plug_in(), plug_in()
    battle = fight(*seats, party=["gambler", "gunslinger", "miser"], start=Start(gold=123_456))
    look()
    screen = owe()
    look()
    panel = screen.panels[0]
    keys = [key for key, card in app.content.cards.items() if card.weight]
    for first in range(0, len(keys), 3):
        panel._faces = [
            CardFace(panel.view, CardOffer(key, "uncommon")) for key in keys[first:][:3]
        ]
        look()
    for pending in player.run._pending:
        pending.open = None
    player.wait(0.1)
    screen = owe(shop=True)
    pending = player.run._pending[0]
    for name in app.content.relic:
        vars(pending.open).update(relic=pending.open.relic._replace(relic=name))
        screen.focus.name = "option 3"
        look()
    screen.panels[1].forgetting = True
    pending.open = OfferChoice("altar", 0)
    player.wait(0.1)
    look()
    battle.pause()
    seats[3].unplug()
    look()
    battle.finish()
    look()

    assert cut == []
