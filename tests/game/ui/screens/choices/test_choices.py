import pytest

from components.choices import OfferChoice, PushOnChoice, ReviveChoice, ShopChoice, Ware
from game import Start

PICKERS = [("keys", "enter"), ("keys", "space"), ("keys", "2"), ("pad", "a"), ("mouse", "left")]


def draft(player, chest=False, **fields):
    player.fight(**fields)
    drafts = player.app.content.draft
    return player.meet(
        draft=next(n for n, d in drafts.items() if d.rerolls and bool(d.chest) == chest)
    )


def picks(player):
    return len(player.run.view.build.picks)


@pytest.mark.parametrize(("device", "name"), PICKERS)
def test_what_was_held_as_the_draft_opened_never_picks(player, device, name):
    player.fight()
    player.app.point(640, 300)
    player.hold(name, device)
    player.meet(draft=player.app.content.rules.levels.draft)

    for _ in range(4):
        player.wait(0.5)
        player.hold(name, device)
    player.release(name, device)
    assert (player.screen, picks(player)) == ("Draft", 0)

    player.tap(name, device=device)
    assert (player.screen, picks(player)) == ("Battle", 1)


@pytest.mark.slow
@pytest.mark.parametrize("chest", [False, True])
@pytest.mark.parametrize("gap", [0.05, 0.2, 0.4])
@pytest.mark.parametrize(("device", "name"), PICKERS)
def test_mashing_never_picks_until_it_stops(player, device, name, gap, chest):
    draft(player, chest)
    player.app.point(640, 300)

    for _ in range(round(3 / gap)):
        player.wait(gap)
        player.tap(name, device=device)
    assert picks(player) == 0

    player.wait(0.5)
    player.tap(name, device=device)
    assert picks(player) == 1


def test_several_level_ups_are_drafted_one_after_another(player):
    draft(player)
    player.run._pending[0].drafts.append(player.app.content.rules.levels.draft)
    player.wait(0.5)

    player.tap("1", "1")
    assert (player.screen, picks(player)) == ("Draft", 1)
    player.wait(0.5)
    player.tap("1")

    assert (player.screen, picks(player)) == ("Battle", 2)


def test_a_press_skips_the_chest(player):
    screen = draft(player, chest=True)
    player.wait(0.6)
    assert not screen.revealed

    player.tap("enter")

    assert screen.revealed
    assert picks(player) == 0


def test_rerolls_stop_when_they_cannot_be_paid_for(player):
    screen = draft(player, start=Start(gold=60))
    player.wait(0.5)

    player.tap(*"r" * 8)

    assert [verb for _, verb, _ in player.run.recording.answers] == ["reroll"] * 4
    assert [face.offer for face in screen.faces] == list(player.run.choice.cards)


def test_banishing_takes_the_chosen_card_away_and_picks_nothing(player):
    screen = draft(player)
    unwanted = screen.faces[2].offer.key
    player.wait(0.5)

    player.tap("b", "3")

    assert unwanted not in [face.offer.key for face in screen.faces]
    assert (picks(player), screen.banishing) == (0, False)


def test_the_shop_sells_only_what_can_be_paid_for(player):
    player.fight(start=Start(gold=150))
    player.meet(ShopChoice((Ware(next(iter(player.app.content.buff)), 100),), 60))
    player.wait(0.5)

    player.tap("1", "1", "r", "escape")

    assert (player.screen, player.run.view.progression.gold) == ("Battle", 50)


def test_a_ware_says_how_long_it_lasts_unless_it_has_no_limit(player):
    player.fight()
    player.meet(ShopChoice((Ware("attack_up", 100), Ware("shield", 150)), 50))

    assert [line for line in player.says().splitlines() if "Lasts" in line] == ["Lasts 30 s"]


def test_the_revive_runs_out_but_not_while_paused(player):
    player.fight(start=Start(gold=500))
    player.meet(ReviveChoice(500, 2))
    player.app.interrupt()
    player.wait(3)
    player.tap("escape")
    assert player.screen == "Revive"

    player.wait(2.1)

    assert player.run.recording.answers[-1][1] == "leave"


@pytest.mark.parametrize(("key", "verb"), [("enter", "accept"), ("escape", "leave")])
def test_a_question_takes_yes_or_no(player, key, verb):
    asking = next(name for name, mark in player.app.content.landmark.items() if mark.asks)
    for choice in (OfferChoice(asking, 10**6), PushOnChoice()):
        player.fight()
        player.meet(choice)
        player.wait(0.5)

        player.tap(key)

        assert player.run.recording.answers[-1][1] == verb


@pytest.mark.parametrize(
    ("device", "names"),
    [("keys", "sdsa"), ("keys", ["down", "right"]), ("pad", ["stick down", "stick left"])],
)
def test_steering_on_as_a_draft_opens_never_moves_the_focus(player, device, names):
    draft(player)

    for name in names * 3:
        player.wait(0.2)
        player.tap(name, device=device)
    assert player.app.top.focus.name == "card 0"

    player.wait(0.5)
    player.tap("right")
    assert player.app.top.focus.name == "card 1"


def test_rolling_from_a_key_held_since_the_fight_never_moves_the_focus(player):
    player.fight()
    player.hold("a")
    player.meet(draft=player.app.content.rules.levels.draft)

    for old, new in ("as", "sd"):
        player.wait(1, fps=10)
        player.hold(new)
        player.release(old)
    player.wait(1, fps=10)

    assert player.app.top.focus.name == "card 0"


def test_walking_by_mouse_as_a_draft_opens_never_moves_the_focus(player):
    player.fight()
    player.hold("left", "mouse")
    player.meet(draft=player.app.content.rules.levels.draft)

    player.point_at("reroll")
    assert player.app.top.focus.name == "card 0"

    player.release("left", "mouse")
    player.point_at("reroll")
    assert player.app.top.focus.name == "reroll"
