from components.combat import AllyHit, Source
from components.config import Input
from game import Run
from game.reloading import config_after_reload
from game.replay import Replay
from game.ui.common.replays import watch_replay
from game.ui.common.starting_runs import continue_run
from systems.siege import structures
from tools.screenshots.autoplay import start_battle


def hit_lantern(battle, damage):
    battle.run.enter()
    structures.damage(
        AllyHit(Source("monster.slime", "monster", None), battle.view.siege.lantern, damage)
    )


def ticks_in(player, seconds):
    before = player.run.tick
    player.wait(seconds)
    return player.run.tick - before


def test_fast_forward_turns_through_its_speeds_and_an_alarm_ends_it(player, start_siege):
    battle = start_siege()
    player.tap("g", "tab")
    assert ticks_in(player, 0.1) == 12
    player.click("hurry")
    assert ticks_in(player, 0.1) == 18

    hit_lantern(battle, 1)
    player.wait(0.05)

    assert ticks_in(player, 0.1) == 6
    assert "The lantern is under attack!" in player.says()


def test_survival_has_no_fast_forward_and_lists_no_stat_of_a_siege(player, start_siege):
    player.fight()
    player.tap("tab")
    assert ticks_in(player, 0.1) == 6
    player.tap("p")
    assert "Tower health" not in player.says()

    start_siege()
    player.tap("p")
    assert "Tower health" in player.says()


def test_retreat_asks_first_shows_both_outcomes_and_keeps_everything(player, start_siege):
    start_siege()
    player.tap("b")
    assert {"Keep 2 of 5", "Keep 5 of 5"} <= set(player.says().split("\n"))
    player.tap("enter")
    assert (player.screen, player.run.outcome) == ("Build", None)

    player.tap("b", "right", "enter")
    player.wait(1.3, fps=10)

    assert {"You fall back", "Kept 5 of 5"} <= set(player.says().split("\n"))


def test_the_results_say_what_put_the_lantern_out_and_what_was_lost(player, start_siege):
    battle = start_siege("drowned_ford")
    player.tap("g")
    hit_lantern(battle, 1e9)
    player.wait(2, fps=10)

    said = player.says().split("\n")
    assert {"The lantern goes out", "Put out by Slime.", "Kept 2 of 5"} <= set(said)
    assert said.count("Lost") == 3
    player.tap("enter")
    assert (player.run.config.map, player.run.outcome) == ("drowned_ford", None)


def test_a_first_siege_is_taught_continued_and_replayed(player):
    app = player.app
    start_battle(app, lambda: app.profile.runs.config(mode="siege", seed=1))
    player.wait(1.5, fps=10)
    assert "Choose a plot" in player.says()
    app.to_title()
    continue_run(app)
    player.wait(1.5, fps=10)
    assert player.screen == "Build"

    player.tap("enter", "enter", "g")
    player.wait(0.2)
    app.to_title()
    continue_run(app)
    battle = app.top
    player.wait(0.2)
    assert (player.screen, len(battle.view.towers())) == ("Battle", 1)

    watch_replay(app, replay := Replay.of(battle.run))
    player.wait(0.5)
    assert (app.top.result, app.top.warning_text) == (replay.result, "")


def test_a_changed_pack_takes_a_siege_back_to_its_pause(player, start_siege, base_content):
    start_siege()
    before = player.run.choice
    player.tap("g")
    player.wait(0.1)

    with Run(base_content, config_after_reload(player.run, base_content)) as run:
        while not run.choice:
            run.step(Input())
        assert run.choice == before
