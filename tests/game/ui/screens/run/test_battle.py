from itertools import pairwise

import esper
import numpy as np
import pytest

from components.events import MonstersKilled
from components.loot import Landmark
from data.schema.fields import RANKS
from game import BOTS, Replay, Run, Start, is_ranked, make_config, play, read_replay, verify
from game.ui.common.replays import watch_replay
from game.ui.kit import theme


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_the_game_runs_at_one_speed_at_any_frame_rate(player, fps):
    player.fight()

    player.wait(2, fps)

    assert player.run.tick == 120


def test_a_stall_is_not_played_back(player):
    player.fight()

    player.app.update(5)
    player.app.update(1 / 60)

    assert player.run.tick == 7


def test_another_game_speed_makes_a_ranked_run_custom(player):
    player.app.change_settings(game_speed=0.5)
    player.fight(ranked=True)

    player.wait(1)

    assert player.run.tick == 30
    assert not is_ranked(player.app.untranslated_content, player.run.config)


def test_a_ranked_run_keeps_its_speed_if_the_setting_changes(player):
    player.fight(ranked=True)
    player.app.change_settings(game_speed=0.5)

    player.wait(1)

    assert player.run.tick == 60


def test_a_finished_run_is_saved_and_one_key_starts_another(player):
    player.fight()
    player.hold("d")
    player.wait(1)
    player.tap("escape")
    player.click("give up")
    player.tap("enter")
    assert player.screen == "Question", "a double press must not end the run"
    player.agree()
    history = player.app.profile.history
    [record] = history.recent()
    assert verify(player.app.untranslated_content, history.replay(record)) == player.app.top.result

    player.wait(0.5)
    player.tap("enter")

    assert (player.screen, player.run.tick) == ("Battle", 0)


def test_f3_times_the_systems(player):
    battle = player.fight()

    player.tap("f3")
    player.wait(0.6)

    rows = dict(battle.debug_overlay.rows)
    assert float(rows["Adaptive factor"]) == pytest.approx(battle.view.adaptive.factor, abs=0.02)
    assert sum(float(time) > 0 for name, time in rows.items() if name.endswith("System")) > 5


def test_a_replay_can_be_paused_and_sped_up_to_its_results(player):
    player.fight()
    player.wait(3)
    watch_replay(player.app, replay := Replay.of(player.run))

    player.tap("space")
    player.wait(0.5)
    assert player.run.tick == 0
    player.tap("space", "right", "right")
    player.wait(0.5)
    assert player.run.tick == 120
    player.wait(0.5)

    assert player.app.top.result == replay.result


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["survival", "siege"])
def test_a_partys_replay_plays_to_its_results(player, mode):
    content = player.app.untranslated_content
    with Run(content, make_config(content, mode=mode, seed=1, party=["mage", "archer"])) as run:
        play(run, [BOTS["skilled"](seat) for seat in range(3)], 6)
        watch_replay(player.app, replay := Replay.of(run))

    player.wait(7, fps=10)

    assert player.app.top.result == replay.result


def test_a_replay_is_a_file_only_when_asked(player, tmp_path):
    player.fight().finish()
    player.wait(0.5, fps=10)
    player.click("Watch the replay")
    assert not list(tmp_path.rglob("*.replay"))

    player.tap("e")

    [file] = tmp_path.glob("replays/*")
    assert read_replay(file) == Replay.of(player.run)
    assert str(file) in player.says()
    player.tap("escape")
    assert "Play again" in player.says()


def test_a_replay_from_other_rules_shows_its_result_and_why_it_cannot_be_played(player):
    replay = Replay.of(player.fight().run)
    result = replay.result.model_copy(update={"hero": "gone", "build": {"relic.gone": 2}})

    watch_replay(player.app, replay.model_copy(update={"rules": 0, "result": result}))
    player.app.lay_out()

    assert player.app.top.result == result
    assert "rules version 0" in player.app.top.warning_text


def test_the_game_speed_stat_slows_play(player, monkeypatch):
    view = player.fight().view
    stat = view.stat
    monkeypatch.setattr(view, "stat", lambda name: 0.25 if name == "game_speed" else stat(name))

    player.wait(1)

    assert player.run.tick == 15


def test_an_anchored_hero_visits_by_the_prompt(player):
    name = next(name for name, mark in player.app.content.landmark.items() if mark.asks)
    player.fight(anchored=True)
    esper.create_entity(Landmark(name, 0, 0, start=0, until=600))
    player.wait(0.1)
    assert player.screen == "Battle"

    player.click("interact")
    player.wait(0.1)

    assert player.screen == "Offer"


@pytest.mark.slow
def test_the_automatic_ultimate_waits_until_it_would_land(player):
    player.app.change_settings(automatic_ultimate=True)
    view = player.fight(start=Start(level=10)).view
    [slot] = [slot for slot in view.skills.slots if slot.spell.role == "ultimate"]

    player.wait(1)
    assert view.monsters.count and slot.ready_at <= player.run.tick
    player.hold("d")
    player.wait(12)

    assert slot.cast_at > 60


def test_a_boss_that_falls_is_announced(player):
    battle, monsters = player.fight(), player.app.content.monster
    kind, boss = next((i, m) for i, m in enumerate(monsters.values()) if m.rank == "boss")
    zero = np.zeros(1, int)

    battle.on_events([MonstersKilled(zero, zero, zero + kind, zero + RANKS.index("boss"), zero)])

    assert battle.banners.banners[-1].title == f"{boss.name} falls"


def test_the_pause_shows_a_stat_that_has_worsened_in_red(player, monkeypatch):
    player.fight(grants=[("perk.glass_cannon", 1), ("perk.tenacity", 1)]).pause()
    said = []
    monkeypatch.setattr(
        player.app.ui, "text", lambda words, box, style, *_, **__: said.append((words, style)) or 0
    )

    player.app.lay_out()

    colours = {name: value.colour for (_, value), (name, _) in pairwise(said)}
    assert (colours["Max health"], colours["Damage taken"]) == (theme.LIME, theme.DANGER)
    assert colours["Attack"] == theme.SILVER


def test_a_flash_does_not_stay_under_a_draft(player):
    player.fight()
    effects = player.app.field._event_effects.screen_effects
    effects.flash((1, 1, 1), 1)

    player.meet(draft=player.app.content.rules.levels.draft)

    assert effects.current_flash(player.app.field.options)[1] == 0


@pytest.mark.parametrize("key", ["enter", "r"])
def test_one_key_plays_again_from_the_results(player, key):
    battle = player.fight()
    battle.finish()
    player.wait(1, fps=10)

    player.tap(key)

    assert player.screen == "Battle" and player.run is not battle.run
