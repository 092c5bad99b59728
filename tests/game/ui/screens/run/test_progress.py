import pytest

from components.choices import CardOffer
from components.events import WaveEnded
from game import Start, make_config
from game.ui.common.starting_runs import continue_run, start_trial
from game.ui.field.graphics.atlas import SpriteAtlas
from game.ui.screens.choices.card_face import CardFace
from tools.screenshots.autoplay import start_battle


def begin(player, **fields):
    return start_battle(player.app, lambda: player.app.profile.runs.config(seed=1, **fields))


def fall(player):
    player.wait(0.1)
    player.run.view.health.current = 0
    player.wait(0.1)


def lose(player):
    fall(player)
    if player.screen == "Revive":
        player.wait(0.5, fps=10)
        player.tap("escape")
    player.wait(1.7, fps=10)


def test_a_run_is_paid_as_it_ends_and_only_once(player):
    profile = player.app.profile
    begin(player, revives=False).view.progression.gold = 300
    fall(player)
    assert (player.screen, profile.gold) == ("Battle", 150)

    player.wait(2.5, fps=10)

    assert (profile.gold, len(profile.history)) == (150, 1)
    assert "+150" in player.says()


@pytest.mark.parametrize(
    "start",
    [
        lambda app: start_battle(app, lambda: make_config(app.untranslated_content), "skilled"),
        lambda app: start_battle(
            app, lambda: make_config(app.untranslated_content, grants=[("perk.greed", 1)])
        ),
        lambda app: start_trial(app, "mage"),
    ],
    ids=["bot", "grant", "trial"],
)
def test_practice_earns_nothing_and_leaves_the_saved_run_alone(player, start):
    profile = player.app.profile
    begin(player)
    player.wait(0.1)
    start(player.app)
    battle = player.app.top
    battle.view.progression.gold = 300
    player.wait(0.1)

    battle.finish()

    assert (profile.gold, len(profile.history), player.app.top.rewards) == (0, 0, None)
    assert profile.runs.saved().config.seed == 1


def test_save_and_quit_leaves_the_run_for_continue(player):
    continue_run(player.app)
    assert player.screen == "Title"
    begin(player, anchored=True)
    player.wait(0.2)
    player.tap("escape")
    player.click("save")
    assert (player.screen, len(player.app.profile.history)) == ("Title", 0)

    continue_run(player.app)
    battle = player.app.top
    battle.finish()
    [record] = player.app.profile.history.recent()
    player.wait(0.5, fps=10)
    player.tap("enter")

    assert (record.resumed, record.config.seed) == (True, 1)
    assert player.run.config.anchored and player.run.config.start == Start()


def test_a_hero_lent_for_one_run_is_not_played_again(player):
    player.app.change_settings(tips=True)
    player.has(lent="mage")
    begin(player, hero="mage").finish()
    player.wait(0.5, fps=10)

    player.tap("enter")

    assert (player.screen, player.app.warning) == ("Title", "That hero or event is no longer open.")


def test_gems_buy_a_revive(player):
    player.has(gems=130)
    view = begin(player).view
    fall(player)
    player.wait(0.5, fps=10)

    player.tap("enter")

    assert (player.screen, player.app.profile.gems, view.health.share) == ("Battle", 30, 1)


def test_one_key_leads_from_the_revive_to_the_next_run_and_the_last_is_paid(player):
    profile, fallen = player.app.profile, begin(player)
    fallen.view.progression.gold = 600
    fall(player)
    player.wait(0.5, fps=10)
    assert player.screen == "Revive"

    player.tap("r")

    assert (player.screen, player.run.view.health.share) == ("Battle", 1)
    assert (profile.gold, [one.result.outcome for one in profile.history.recent()]) == (
        300,
        ["lost"],
    )


def test_a_revive_that_nothing_can_pay_for_is_not_offered(player):
    begin(player)

    fall(player)

    assert (player.screen, player.run.outcome) == ("Battle", "lost")


def test_a_spot_revives_and_the_countdown_waits_for_it(player):
    player.app.change_settings(tips=True)
    view = begin(player).view
    fall(player)
    player.wait(0.5, fps=10)
    player.tap("a", device="pad")
    player.wait(11, fps=10)
    assert player.screen == "Ad"

    player.clock.now += 5
    player.app.update(0)

    assert (player.screen, view.health.share) == ("Battle", 0.5)


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_a_spot_is_offered_while_play_goes_on_and_pays_when_watched(player, device):
    player.app.change_settings(tips=True)
    offers, gems = begin(player).view.ads, player.app.profile.gems
    offers.until, offers.last_wave_earnings = {"wave": 600}, (70, 0)
    player.wait(0.2)
    assert (player.screen, player.run.tick) == ("Battle", 12)

    if device == "mouse":
        player.click("spot")
    else:
        player.tap({"keys": "f", "pad": "back"}[device], device=device)
    player.clock.now += 5
    player.wait(0.1)

    assert (player.run.view.progression.gold, player.app.profile.gems) == (70, gems + 10)
    assert "Watch a spot" not in player.says()


def test_a_skipped_spot_pays_nothing_and_is_not_offered_again_at_once(player):
    player.app.change_settings(tips=True)
    offers, gems = begin(player).view.ads, player.app.profile.gems
    offers.until, offers.last_wave_earnings = {"wave": 600}, (70, 0)
    player.wait(0.1)
    player.tap("f")
    player.wait(0.5, fps=10)
    player.tap("space")
    assert player.screen == "Ad"

    player.tap("escape")
    player.wait(0.1)

    assert (player.run.view.progression.gold, player.app.profile.gems) == (0, gems)
    assert "Watch a spot" not in player.says()


def test_a_hint_names_the_players_own_keys_and_the_gift_ends_the_lessons(player):
    player.app.change_settings(keys=player.app.settings.keys | {"up": "i"})
    player.app.profile.take_notices()
    battle = begin(player)
    player.wait(0.2)
    assert "I A S D" in player.says()

    battle.on_events([WaveEnded(3, 0, False)])
    assert "gift" in [news.cause for news in battle.toasts.waiting]
    battle.finish()
    battle = begin(player)
    player.wait(0.2)

    assert battle.hints.shown is None


def test_a_card_picked_in_an_earlier_run_is_not_new(player):
    player.has(picked=set(player.app.content.cards))
    view = player.fight().view

    faces = player.meet(draft=player.app.content.rules.levels.draft).faces

    assert "NEW" not in player.says().split("\n")
    assert any(face.preview.level == 1 for face in faces)
    assert CardFace(view, CardOffer("skill.lightning", "rare")).badges()[0][0] == "NEW"


def test_the_assist_is_offered_after_three_losses_and_can_be_dropped(player):
    player.has(losses=1)
    begin(player)
    lose(player)
    assert "assist" not in player.says()
    player.tap("enter")
    lose(player)

    player.click("assist")
    assert player.run.config.assist and player.run.config.suggested
    lose(player)
    player.click("assist")

    assert not (player.run.config.assist or player.run.config.suggested)


def test_the_worn_skin_is_on_the_field(player):
    app = player.app
    player.has(owned={"skin.gilded"}, worn={"hero.warrior": "skin.gilded"})
    begin(player)
    skinned = app.art.frames(app.art.hero_sprite_id("warrior"))
    player.has(worn={})
    begin(player)

    assert app.art.hero_sprite_id("warrior") == app.content.hero["warrior"].sprite
    assert (skinned != app.art.frames(app.art.hero_sprite_id("warrior"))).any()


def test_the_trail_of_a_dash_wears_the_skin_too(player, monkeypatch):
    cut, figure = set(), SpriteAtlas.animation
    monkeypatch.setattr(
        SpriteAtlas,
        "animation",
        lambda self, sprite, *more: cut.add(sprite) or figure(self, sprite, *more),
    )
    player.has(owned={"skin.gilded"}, worn={"hero.warrior": "skin.gilded"})
    begin(player)

    player.tap("space")
    player.wait(0.2)

    assert "warrior in skin.gilded" in cut
    assert "warrior" not in cut
