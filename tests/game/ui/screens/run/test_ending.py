"""The ending, and the last boss's music."""

import numpy as np
import pytest

from components.waves import SpawnGroup
from game.ui.routes.run import EndingRoute
from game.ui.screens.run.ending_picture import blend_at
from systems.monsters import spawning


def beats_of(content):
    return sorted(content.ending_beat.values(), key=lambda beat: beat.at)


def open_ending(player):
    player.fight()
    player.app.router.push(EndingRoute(player.run))


def test_it_says_each_line_in_turn_and_then_waits(player, content):
    open_ending(player)
    tick = player.run.tick

    for beat in beats_of(content):
        player.app.top.age = beat.at + 1.5
        player.wait(0.05)
        said = player.says()
        assert [other.name for other in beats_of(content) if other.name in said] == [beat.name]
        assert not player.app.ui.overflows
    player.app.top.age = 600
    player.wait(0.05)
    assert player.screen == "Ending" and player.run.tick == tick
    assert player.app.audio._music_player._wanted == content.progress.ending.music

    player.tap("enter")
    assert player.screen == "Battle"


def test_it_is_skipped_by_back_but_not_by_a_late_dash(player):
    open_ending(player)
    player.wait(0.6)

    player.tap("enter")
    assert player.screen == "Ending"
    player.tap("escape")
    assert player.screen == "Battle"


def test_a_chime_sounds_as_each_hold_is_lit(player, content, monkeypatch):
    open_ending(player)
    cues = []
    monkeypatch.setattr(player.app.audio, "play_cue", cues.append)

    for step in range(300):
        player.app.top.age = step / 10
        player.app.top.update(0.1)

    assert cues == ["homecoming"] * len(content.progress.ending.holds)


def test_the_picture_goes_smoothly_from_the_thief_to_the_day_in_half_a_minute(content):
    beats = beats_of(content)
    first, last = blend_at(beats, 0), blend_at(beats, 99)

    assert (first.thief, first.freed, first.day) == (1, 0, 0)
    assert (last.thief, last.freed, last.day) == (0, 1, 1)
    assert blend_at(beats, beats[1].at / 2).thief == pytest.approx(0.5)
    assert 20 <= beats[-1].at <= 30


def test_a_boss_with_music_of_its_own_is_fought_to_it(player, content):
    player.fight(stage="eclipse")
    player.wait(0.05)
    assert player.app.audio._music_player._wanted == "under_the_black_sun"

    player.run.enter()
    spawning.spawn_group(SpawnGroup("lantern_eater", np.array([300.0]), np.zeros(1)))
    player.wait(0.05)

    assert player.app.audio._music_player._wanted == content.monster["lantern_eater"].music
