from data.schema.fields import in_order
from game.configs import is_ranked
from game.ui.common.rewards.purchases import unlock_instructions
from tools.screenshots import capture


def watch_to_the_end(player):
    assert player.screen == "Ad"
    player.clock.now += 6
    player.wait(0.1, fps=10)


def test_a_locked_hero_is_bought_only_with_the_gold_and_a_yes(player):
    profile = player.app.profile
    player.tap("enter", "right", "enter")
    assert player.screen == "Heroes"
    assert "Buy it for 1,000 gold." in player.says()

    player.give(gold=1200)
    player.tap("enter", "enter")
    assert (player.screen, profile.gold) == ("Question", 1200)
    player.agree()
    assert (player.screen, profile.gold) == ("ShareCard", 200)
    player.wait(0.5, fps=10)
    player.tap("enter", "enter")

    assert player.run.config.hero == "mage"


def test_the_title_tells_of_a_hero_who_can_be_bought(player):
    player.has(gold=999)
    assert "New hero" not in player.says()

    player.has(gold=1000)
    assert "New hero" in player.says()


def test_the_runs_options_are_one_press_below_the_heroes(player):
    player.tap("enter", "down", "down")
    assert player.app.top.focus.name == "Difficulty"

    player.tap("up", "up")
    assert player.app.top.focus.name == "hero"


def test_the_preview_is_a_moving_run_that_earns_nothing_and_ends_with_its_screen(player):
    app, inset = player.app, (400, 110, 610, 240)
    options = app.field.options
    player.tap("enter", "right")
    empty = capture.capture_frame(app, (640, 360)).crop(inset)

    player.wait(0.5, fps=10)
    run = app.top.locked.demo.run

    assert run.config.hero == "mage" and run.tick > 60
    assert capture.capture_frame(app, (640, 360)).crop(inset).tobytes() != empty.tobytes()
    player.tap("escape")
    assert app.field.options == options
    assert not app.profile.runs.saved() and not len(app.profile.history)


def test_browsing_locked_heroes_leaves_two_presses_to_the_fight(player):
    player.tap("enter", "right", "escape", "enter", "enter")

    assert player.run.config.hero == "warrior"


def test_a_trial_is_a_short_run_with_the_locked_hero(player):
    player.tap("enter", "right")

    player.click("Try")

    assert player.run.config.hero == "mage" and player.run.config.seconds


def test_a_spot_lends_a_hero_for_one_run(player):
    player.app.change_settings(tips=True)
    player.tap("enter", "right")
    player.click("Borrow")
    watch_to_the_end(player)

    player.tap("enter")
    assert player.run.config.hero == "mage"
    player.app.top.finish()
    player.wait(0.5, fps=10)
    player.tap("enter")

    assert (player.screen, player.run.config.hero) == ("Battle", "warrior")


def test_with_spots_off_no_loan_is_offered(player):

    player.tap("enter", "right")

    assert "Borrow" not in player.says()


def test_a_locked_difficulty_says_what_opens_it_and_does_not_begin(player):
    player.tap("enter")

    player.point_at("Difficulty")
    player.tap("right")
    player.click("Begin")

    assert "Clear Easy or harder." in player.says()
    assert player.run is None


def test_three_losses_offer_the_assist_unless_it_is_switched_off(player):
    player.tap("enter")
    assert "Assist" not in player.says()
    player.has(losses=3)
    player.app.change_settings(assist=False)
    player.tap("enter")
    assert "Assist" not in player.says()

    player.app.change_settings(assist=True)
    shown = player.says()
    for name in ("Assist", "Begin"):
        player.click(name)

    config = player.run.config
    assert config.assist and player.app.content.build[config.suggested].name in shown


def test_the_hero_screen_sets_the_options_of_the_run(player):
    player.give(unlocks=[f"hero.{name}" for name in player.app.content.hero])
    player.tap("enter", "right")
    chosen = player.app.run_choices["hero"]

    for name in ("Anchored stance", "Ranked", "Begin"):
        player.click(name)

    config = player.run.config
    assert config.hero == chosen != player.app.content.rules.defaults.hero
    assert config.anchored
    assert is_ranked(player.app.untranslated_content, config)


def test_left_and_right_go_round_the_heroes_and_a_second_click_begins(player):
    heroes = in_order(player.app.content.hero)
    player.give(unlocks=[f"hero.{heroes[1]}"])

    player.tap("enter", "left")
    assert player.app.run_choices["hero"] == heroes[-1]
    player.click(f"hero {heroes[1]}")
    assert player.screen == "Heroes"
    player.tap("left", device="mouse")

    assert player.run.config.hero == heroes[1]


def test_the_anchored_stance_states_its_bonuses(player):
    player.tap("enter")
    player.click("Anchored stance")

    for modifier in player.app.content.innate["anchored"].modifiers:
        size = abs(modifier.value[0])
        assert (f"{size:.0%}" if modifier.op == "more" else f"{size:g}") in player.says()


def test_every_locked_hero_and_weapon_says_how_it_is_earned(player):
    content, lock_of = player.app.content, player.app.profile.collection.unlock_options
    keys = [f"hero.{name}" for name in content.hero]
    keys += [f"skill.{name}" for hero in content.hero.values() for name in hero.attacks]

    ways = {key: unlock_instructions(content, key, lock) for key in keys if (lock := lock_of(key))}

    assert ways and not [key for key in ways if "Earned by playing." in " ".join(ways[key])]


def test_a_ranked_run_has_every_weapon_open(player):
    second = player.app.content.hero["warrior"].attacks[1]
    player.tap("enter")
    player.click("Ranked")

    player.tap("tab", "enter")

    assert player.run.view.hero.weapon == second
    assert is_ranked(player.app.untranslated_content, player.run.config)


def test_the_daily_has_every_weapon_open(player):
    app = player.app
    while len(weapons := app.content.hero[app.profile.runs.config(mode="daily").hero].attacks) < 2:
        player.clock.now += 86400
    app.router.push(capture.MENUS["daily"])
    second = weapons[1]

    player.tap("tab", "enter")

    assert player.run.view.hero.weapon == second
    assert is_ranked(player.app.untranslated_content, player.run.config)
