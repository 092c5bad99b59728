from io import BytesIO

import numpy as np
import pytest
import soundfile

from components.events import SkillCast
from game.testing import Arena
from game.ui.audio.sequencer import render_music
from game.ui.audio.synth import RATE, decode


@pytest.fixture(scope="module")
def recorded(cookbook):
    """The cookbook, with only the sounds that are needed here, since all are rendered."""
    sounds = {name: sound for name, sound in cookbook.sound.items() if sound.on == "cast"}
    return cookbook.model_copy(update={"sound": sounds, "music": {}})


@pytest.mark.slow
def test_a_skill_plays_its_ogg(recorded, make_audio, recorder):
    audio, arena = make_audio(recorded), Arena(recorded)
    arena.cast("cookbook:chime")
    arena.play(0.1)
    audio.on_events(arena.told(SkillCast), arena.view)
    arena.close()

    [(_, pcm)] = recorder.voices
    loudest = np.abs(np.fft.rfft(pcm[:, 0])).argmax() * RATE / len(pcm)
    assert min(abs(loudest - note) for note in (1175, 1760)) < 5


def test_an_ogg_loops_with_no_gap_or_click(cookbook):
    loop = render_music(cookbook.music["cookbook:music_box"], {})[:, 0].astype(int)

    seam = np.roll(loop, 200)[:400]
    assert len(loop) / RATE == pytest.approx(8, abs=0.005)
    assert np.abs(seam).reshape(-1, 100).max(axis=1).min() > 100
    assert np.abs(np.diff(seam)).max() <= np.abs(np.diff(loop[400:])).max()


@pytest.mark.parametrize("rate", [22_050, 44_100])
def test_a_long_recording_is_unbroken_where_its_blocks_meet(rate):
    def tone(rate):
        return 0.5 * np.sin(np.arange(5 * rate) / rate * 2 * np.pi * 220)

    file = BytesIO()
    soundfile.write(file, tone(rate), rate, format="WAV")

    assert np.abs(decode(file.getvalue())[:, 0] - tone(RATE))[20:-20].max() < 0.002
