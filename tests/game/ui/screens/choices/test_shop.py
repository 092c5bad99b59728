import pytest

from game import Start
from systems.loot import landmarks
from systems.merchant import shop
from tests.game.profile.staging import restore_buildings


def visit(player, gold=1000, relic="glass_crown", **fields):
    player.fight(hero="mage", start=Start(gold=gold), **fields)
    player.run.view.relics.offered = relic
    player.run.enter()
    player.meet(shop.stock(player.run.view.hero, 3))
    player.wait(0.5)


def test_the_relic_states_its_gift_and_its_drawback_apart(player):
    visit(player)

    said = player.says().splitlines()

    gift, drawback = said.index("GIFT"), said.index("DRAWBACK")
    assert said[gift + 1] == "Deal 45% more damage."
    assert said[drawback + 1].startswith("A hit cracks it for 6 s")


@pytest.mark.parametrize("device", ["keys", "mouse", "pad"])
def test_the_relic_is_bought_on_any_device(player, device):
    visit(player)

    if device == "keys":
        player.tap("4", "4")
    elif device == "mouse":
        player.click("relic")
    else:
        player.tap(*["cross right"] * 3, "a", device="pad")

    assert (player.run.view.relics.held, player.run.view.progression.gold) == (["glass_crown"], 150)
    assert "SOLD" in player.says()


@pytest.mark.parametrize(
    ("device", "opens", "confirms"), [("keys", "b", "enter"), ("pad", "rightshoulder", "a")]
)
def test_a_card_is_forgotten_only_after_a_question(player, device, opens, confirms):
    visit(player)
    key = next(iter(player.run.view.build.levels))

    player.tap(opens, device=device)
    player.app.lay_out()
    player.tap(confirms, device=device)
    assert key in player.run.view.build.levels
    player.agree()

    assert key not in player.run.view.build.levels
    assert player.screen == "Shop" and "THE MERCHANT" in player.says()


def test_a_curse_says_why_it_stays_and_back_returns_to_the_stall(player):
    visit(player, grants=[("perk.glass_cannon", 1)])

    player.click("banish")
    player.click("forget perk.glass_cannon")
    assert player.screen == "Shop" and "A curse cannot be forgotten." in player.says()
    player.tap("escape")

    assert "THE MERCHANT" in player.says()


def test_a_sign_on_the_field_names_his_relic(player):
    player.fight()
    player.run.enter()
    landmarks.place_landmark("merchant", 0, 0)
    player.wait(0.4)

    name = player.run.view.relics.offered

    assert player.app.content.relic[name].name in player.says()


def test_relics_show_in_play_in_the_pause_and_in_the_results(player):
    battle = player.fight(grants=[("relic.third_eye", 1)])

    def tooltip():
        player.app.lay_out()
        targets = player.app.top.focus.targets
        tip = next(target.tip for target in targets if target.name == "held relic.third_eye")()
        return "".join(text for text, _ in tip.words)

    tips = [tooltip()]
    battle.pause()
    tips.append(tooltip())
    battle.finish()
    tips.append(tooltip())

    assert tips == ["Each draft deals 2 more cards.\nDrawback: Gain 15% less XP."] * 3


def test_the_codex_learns_of_a_relic_that_is_offered_and_the_market_unlocks_more(player):
    profile = player.app.profile
    battle = player.fight(anchored=True)
    player.run.view.progression.gold = 10_000
    assert "relic.tallow_heart" in profile.runs.config().locked

    for _ in range(3):
        player.run.enter()
        landmarks.place_landmark("merchant", 0, 0)
        player.wait(0.3)
        player.tap("e")
        player.wait(0.6)
        player.tap("4", "escape")
    held = {f"relic.{name}" for name in player.run.view.relics.held}
    battle.finish()

    assert {entry.key for entry in profile.collection.codex()["relic"] if entry.met} == held
    restore_buildings(profile, "market")
    assert "relic.tallow_heart" not in profile.runs.config().locked
