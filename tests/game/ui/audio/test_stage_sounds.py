"""What is heard of the lantern, and of a horde's deaths."""

import numpy as np
import pytest

from components import events as ev
from components.stage import Light
from data.schema.presentation.sound import MusicDef
from game.testing import Arena
from game.ui.audio.event_sounds import lantern_sounds
from game.ui.audio.music_player import DUCKED_LEVEL
from game.ui.audio.synth import RATE


@pytest.fixture
def stage():
    made = Arena(stage="open_field")
    yield made
    made.close()


def with_sounds(content, *names):
    return content.model_copy(update={"sound": {n: content.sound[n] for n in names}, "music": {}})


def listen(audio, recorder, view, seconds, events=()):
    for _ in range(round(seconds * 60)):
        recorder.now += 1 / 60
        audio.on_events(events, view)
        audio.update()


@pytest.mark.parametrize(
    ("oil", "drinkers", "heard"),
    [(0.7, 0, []), (0.7, 1, ["drink"]), (0.1, 0, ["low_oil"]), (0, 1, [])],
)
def test_the_lantern_is_heard_while_it_is_low_or_drunk_from(stage, oil, drinkers, heard):
    stage.the(Light).oil, stage.the(Light).drinkers = oil, drinkers
    assert [sound.on for sound in lantern_sounds(stage.view)] == heard


def test_low_oil_repeats_every_few_seconds(base, stage, make_audio, recorder):
    stage.the(Light).oil = 0.1
    listen(make_audio(with_sounds(base, "low_oil")), recorder, stage.view, 10)
    assert len(recorder.voices) == 3


@pytest.mark.parametrize("ends_by", ["oil", "leaving"])
def test_a_blackout_ducks_the_music_until_it_ends(base, stage, make_audio, recorder, ends_by):
    score = {"players": {"harp": {"sound": "flask_take"}}, "lines": {"tune": "D4"}}
    sections = [{"chords": "Dm", "play": {"harp": "tune"}}]
    music = {mood: MusicDef(mood=mood, sections=sections, **score) for mood in ("battle", "menu")}
    audio = make_audio(with_sounds(base, "flask_take").model_copy(update={"music": music}))
    audio.play_music("battle")
    stage.the(Light).oil = 0
    listen(audio, recorder, stage.view, 2)
    assert recorder.loops[-1].volume == pytest.approx(DUCKED_LEVEL)

    if ends_by == "oil":
        stage.the(Light).oil = 0.5
        audio.on_events([], stage.view)
    else:
        audio.play_music("menu")
    for _ in range(20):
        recorder.now += 0.1
        audio.update()
    assert recorder.loops[-1].volume == pytest.approx(1)


def test_sixty_kills_a_second_stay_apart_and_leave_room(base, stage, make_audio, recorder):
    audio = make_audio(with_sounds(base, "kill_chaff", "flask_take"))
    one, kind = np.zeros(1, int), np.array([stage.view.bestiary.index["gloomling"]])
    taken = [ev.FlaskChanged("taken", 0, 0)]
    audio.on_events(taken, stage.view)
    recorder.now += 5

    listen(audio, recorder, stage.view, 5, [ev.MonstersKilled(one, one, kind, one, one)])
    audio.on_events(taken, stage.view)

    alone, *kills, in_crowd = (pcm for _, pcm in recorder.voices)
    assert 20 <= len(kills) <= 40
    assert sum(map(len, kills)) < 5 * RATE / 2
    assert np.abs(in_crowd).max() == np.abs(alone).max()
