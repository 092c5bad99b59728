import pytest

from game import Piece
from tests.game.profile.staging import finish_run, finish_siege, make_pieces, with_kinds

PIECE = Piece(gear="sabre", rarity="rare", affixes=("splash", "rime"), level=2, rolls=(10, 90))


def only_item(profile):
    [item] = profile.armoury.items()
    return item


@pytest.fixture
def smith(launch):
    profile = launch()
    finish_siege(profile, [PIECE])
    finish_run(profile, gold=2000)
    return profile


@pytest.mark.parametrize("take_new", [True, False])
def test_a_reforging_is_paid_for_and_then_offers_the_old_affix_or_the_new(smith, take_new):
    item, before = only_item(smith), smith.gold
    odds = smith.smithing.reforge_odds(item)

    offer = smith.smithing.reforge(item.id, "rime")
    assert only_item(smith).piece == PIECE
    smith.smithing.choose(item.id, take_new)

    after = only_item(smith)
    chosen = (offer.affix, offer.roll) if take_new else ("rime", 90)
    assert after.piece.rolled_affixes == [("splash", 10), chosen] and not after.offer
    assert offer.affix in odds and not odds.keys() & PIECE.affixes
    assert sum(odds.values()) == pytest.approx(1)
    assert (before - smith.gold, smith.smithing.reforge_price(after)) == (120, 150)


def test_an_offer_outlasts_a_kill_and_cannot_be_rerolled_or_salvaged_meanwhile(smith, launch):
    item = only_item(smith)
    offer, gold = smith.smithing.reforge(item.id, "rime"), smith.gold

    later = launch()

    assert later.smithing.reforge(item.id, "splash") is None
    assert later.armoury.salvage([item.id]) == 0
    assert (only_item(later).offer, later.gold) == (offer, gold)
    for copy in (later, smith):
        copy.smithing.choose(item.id, True)
    assert only_item(smith).piece.affixes == ("splash", offer.affix)


def test_a_released_piece_keeps_its_other_affixes_at_the_middle(profile):
    finish_siege(profile, [PIECE.model_copy(update={"rolls": ()})], wave=9)
    item = only_item(profile)

    assert profile.smithing.reforge(item.id, "rime")
    profile.smithing.choose(item.id, True)

    assert only_item(profile).piece.rolled_affixes[0] == ("splash", 50)


def test_nothing_is_paid_without_the_gold_the_affix_or_another_that_fits(launch, goalless):
    [piece] = make_pieces(goalless)
    alone = launch(with_kinds(goalless, affix={n: goalless.affix[n] for n in piece.affixes}))
    finish_siege(alone, [piece], "lost", wave=1)
    alone._context.change(lambda tx: setattr(tx.state, "gold", 39))
    item = only_item(alone)
    assert launch().smithing.reforge(item.id, *piece.affixes) is None
    finish_run(alone, gold=1000)
    before = alone.gold

    assert alone.smithing.reforge(item.id, *piece.affixes) is None
    assert launch().smithing.reforge(item.id, "rime") is None
    assert launch().gold == before > 40


def test_only_a_legendary_is_tempered_and_no_higher_than_a_clear_drops(smith, goalless):
    plain = only_item(smith)
    finish_siege(smith, [Piece(gear="kingslayer", rarity="legendary")], "won", 10)
    for depth in range(1, 6):
        finish_siege(smith, [], "won", 10, depth=depth)
    named, before = smith.armoury.items()[0], smith.gold
    limit = 5 + goalless.difficulty[smith.runs.config().difficulty].item_levels

    tempered = [smith.smithing.temper(named.id) for _ in range(limit + 1)]

    assert tempered == [True] * limit + [False]
    assert smith.armoury.items()[0].piece.level == limit > 0
    assert before - smith.gold == limit * goalless.progress.armoury.temper
    assert not smith.smithing.temper(plain.id)
