import numpy as np
import pytest

from game.ui.audio import render_thread
from game.ui.audio.pyglet_backend import PygletBackend
from game.ui.field import FieldRenderer
from tools.bench import frame, whole_frame


@pytest.mark.slow
def test_the_frame_benchmark_prepares_the_whole_crowd_each_frame(base_content, monkeypatch):
    crowds, prepare = [], FieldRenderer.prepare

    def counted(field, view, interpolation):
        prepare(field, view, interpolation)
        crowds.append((view.monsters.count, field._layers.bodies.count))

    monkeypatch.setattr(FieldRenderer, "prepare", counted)
    monkeypatch.setattr(frame, "WARM_UP", 2)
    monkeypatch.setattr(frame, "FRAMES", 3)

    assert frame.frame_prepare_ms(base_content, 200) > 0
    assert len(crowds) == 5
    assert all(drawn >= monsters > 100 for monsters, drawn in crowds)


@pytest.mark.slow
@pytest.mark.parametrize("heroes", [1, 4])
def test_a_timed_frame_plays_sounds_and_draws_a_real_fight(base_content, monkeypatch, heroes):
    prepared, played, prepare = [], [], FieldRenderer.prepare

    def counted(field, view, interpolation):
        prepare(field, view, interpolation)
        prepared.append((view.stage_id, len(view.heroes), len(view.build.levels)))

    monkeypatch.setattr(FieldRenderer, "prepare", counted)
    monkeypatch.setattr(render_thread, "render_effect", lambda _: np.ones(99, np.float32))
    monkeypatch.setattr(render_thread, "render_music", lambda *_: np.zeros((99, 2), np.int16))
    monkeypatch.setattr(PygletBackend, "play", lambda _, pcm: played.append(pcm))
    monkeypatch.setattr(PygletBackend, "update", lambda _: None)
    monkeypatch.setenv("ARCADE_SOUND_BACKENDS", "silent")
    scene = whole_frame.Scene(heroes, cards=8, warm_up=1, seconds=2)

    frames, baseline_ms = whole_frame.time_frames(base_content, scene)

    assert [one.tick for one in frames] == list(range(61, 181)) and frames[-1].monsters > 50
    assert len(baseline_ms) == whole_frame.BASELINE_TURNS * whole_frame.BASELINE_TICKS
    stage, party, cards = prepared[-1]
    assert (stage, party) == ("eclipse", heroes) and cards > 3 and played
    assert whole_frame.figures_of(frames, baseline_ms)["fight_frames"] == 120
