import pytest

from game import make_config
from game.profile import challenge_code
from game.ui import launch


def leave_a_run(player):
    player.tap("enter", "enter")
    player.wait(3, fps=10)
    seed = player.run.config.seed
    player.app.to_title()
    return seed


def buttons(player):
    player.app.lay_out()
    return [target.name for target in player.app.top.focus.targets]


def test_the_title_starts_bare_and_the_rest_arrives_with_runs(player):
    player.wait(1, fps=10)
    assert buttons(player) == ["Play", "The Hold", "More", "Settings", "Quit"]
    assert "gems" not in player.says()

    quests = player.app.content.quest
    player.has(runs=2, quests=[(name, 0) for name in quests if not quests[name].goal.having][:3])
    assert {"Siege", "plaque"} <= set(buttons(player)) and "The Daily" not in buttons(player)
    assert "NEW" in player.says()

    player.has(runs=20)
    assert {"Siege", "The Daily"} <= set(buttons(player)) and "NEW" not in player.says()


def test_the_daily_comes_early_for_a_quest_that_asks_for_it(player):
    quests = player.app.content.quest
    daily = next(name for name in quests if "mode.daily" in quests[name].goal.having)

    player.has(runs=1, quests=[(daily, 0)])

    assert "The Daily" in buttons(player)


@pytest.mark.parametrize("runs", [0, 2, 20])
def test_every_way_to_play_is_on_the_title_or_under_more(player, runs):
    player.has(runs=runs)
    seen = buttons(player)

    player.click("More")

    wanted = ["Siege", "The Daily", "Online", "Custom run", "Challenge code", "Packs"]
    assert [(seen + buttons(player)).count(name) for name in wanted] == [1] * len(wanted)
    player.tap("escape", "enter", "enter")
    assert player.screen == "Battle"


def test_one_press_continues_the_run_that_was_left(player):
    seed = leave_a_run(player)
    assert "Warrior  ·  Wave 1  ·  Level 1" in player.says()

    player.tap("enter")

    assert player.run.config.seed == seed


@pytest.mark.parametrize("entry_point", ["Play", "The Daily", "the command line"])
def test_a_new_run_asks_before_it_gives_up_the_saved_one(player, entry_point, monkeypatch):
    monkeypatch.setattr(launch, "_run_app", lambda load, on_open, *rest: on_open(player.app))
    leave_a_run(player)

    if entry_point == "the command line":
        launch.open_run([], lambda content: make_config(content, difficulty="easy"), None, False)
    else:
        player.click(entry_point)
        player.tap("enter", "enter", "enter")
    assert player.app.profile.runs.saved()
    player.agree()

    assert (player.screen, len(player.app.profile.history)) == ("Battle", 1)


def test_a_locked_hero_from_the_command_line_plays_for_nothing(player, monkeypatch):
    monkeypatch.setattr(launch, "_run_app", lambda load, on_open, *rest: on_open(player.app))
    leave_a_run(player)

    launch.open_run([], lambda c: make_config(c, hero="mage", difficulty="easy"), None, False)
    assert "earns nothing" in player.says()
    player.app.top.finish()

    assert (player.run.config.hero, len(player.app.profile.history)) == ("mage", 0)
    assert player.app.profile.runs.saved()


def test_the_days_gems_are_announced_even_if_midnight_passes_at_the_title(player):
    player.has(runs=1)
    player.wait(7, fps=10)
    assert "+20 gems" not in player.says()

    player.clock.now += 12 * 3600
    player.wait(0.1, fps=10)

    assert "+20 gems" in player.says()
    assert player.app.profile.gems == 40


@pytest.mark.parametrize(("spot", "gems"), [(False, 60), (True, 70)])
def test_the_chest_counts_down_and_opens_by_itself_or_by_a_spot(player, spot, gems):
    player.app.change_settings(tips=True)
    player.has(chests=[player.clock.now + 90], gems=0)
    assert "Gems in 1:30" in player.says()

    if spot:
        player.click("chest")
    player.clock.now += 6 if spot else 90
    player.wait(0.2, fps=10)

    assert player.app.profile.gems == gems
    assert "Gems in" not in player.says()


def test_the_unprompted_spot_is_off_until_a_distributor_turns_it_on(player):
    player.app.change_settings(tips=True)
    player.clock.now += 301
    player.wait(0.1, fps=10)
    assert player.screen == "Title"

    content = player.app.content
    spots = content.progress.spots.model_copy(update={"unprompted": True})
    rules = content.progress.model_copy(update={"spots": spots})
    player.app.profile.content = content.model_copy(update={"progress": rules})
    player.wait(0.6, fps=10)
    assert player.screen == "Ad"
    player.tap("escape")
    player.wait(0.2, fps=10)

    assert player.screen == "Title"


@pytest.mark.parametrize("way", ["typed", "pasted", "pad"])
def test_a_challenge_code_starts_its_run(player, way, monkeypatch):
    app = player.app
    config = make_config(app.content, seed=77, hero="paladin", mutators=["giants"])
    code = challenge_code(app.content, config)
    monkeypatch.setattr(app, "clipboard", lambda: f"\ufeff {code.lower()}\r\n")
    player.click("Challenge code")
    player.wait(0.1, fps=10)

    if way == "pasted":
        player.click("Paste")
    for letter in code.lower() if way == "typed" else ():
        player.tap(letter)
        app.top.typed(letter)
    for letter in code.replace("-", "") if way == "pad" else ():
        player.point_at(
            "key {} {}".format(*divmod("0123456789ABCDEFGHJKMNPQRSTVWXYZ".index(letter), 8))
        )
        player.tap("a", device="pad")
    player.tap("enter") if way == "typed" else player.click("Accept")
    player.click("Begin")

    assert player.run.config == config.model_copy(update={"custom": True})


def test_a_bad_code_says_why_and_stays_to_be_mended(player):
    player.click("Challenge code")
    player.wait(0.1, fps=10)

    player.app.top.typed("灯火-ABCDE")
    player.tap("enter")

    assert {"This code has a typo, or is cut short.", "灯火-ABCDE"} <= set(
        player.says().split("\n")
    )
