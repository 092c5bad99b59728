import gc
from unittest.mock import Mock

import numpy as np
import pytest
from pyglet.media.exceptions import MediaException

from game.ui.audio import Audio
from game.ui.audio.pyglet_backend import MOST_EFFECT_VOICES, RETRY_SECONDS, PygletBackend

PCM = np.arange(20, dtype=np.int16).reshape(10, 2)


@pytest.fixture
def device(monkeypatch):
    """The module, on pyglet's silent driver whatever this machine has."""
    from game.ui.audio import pyglet_backend as device

    monkeypatch.setattr("pyglet.media.drivers._audio_driver", device.SilentDriver())
    return device


def test_a_loop_wraps_with_no_gap_and_an_effect_ends(device):
    loop, once = device.PcmStream(PCM, start=7, loops=True), device.PcmStream(PCM)
    looped = b"".join(loop.get_audio_data(size).data for size in (8, 100, 12))
    assert looped == np.tile(PCM, (4, 1))[7:37].tobytes()
    assert once.get_audio_data(100).data == PCM.tobytes()
    assert once.get_audio_data(100) is None


def test_with_no_device_nothing_is_rendered_and_nothing_fails(base, device):
    audio = Audio(base)
    audio.play_music("menu")
    audio.play_cue("confirm")
    audio.update()
    audio.close()
    assert audio.render_thread.effects == audio.render_thread.music_loops == {}


class FakeDriver:
    """Stands in for a driver whose every call raises `error`, once that is set."""

    error = None

    def __init__(self):
        self.playing = {}
        self.worker = Mock()

    def create_audio_player(self, source, player):
        self._check()
        voice = Mock()
        voice.play = lambda: self.playing.update({voice: source})
        voice.set_volume.side_effect = self._check
        voice.delete = lambda: (self.playing.pop(voice), self._check())
        return voice

    def _check(self, *_):
        if self.error:
            raise self.error


@pytest.fixture
def driver(monkeypatch):
    fake = FakeDriver()
    monkeypatch.setattr("pyglet.media.drivers._audio_driver", fake)
    return fake


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("error", [AttributeError, AssertionError, OSError, MediaException])
def test_a_lost_device_leaves_silence_and_the_music_comes_back_with_it(driver, recorder, error):
    backend = PygletBackend(lambda: recorder.now)
    music = backend.loop(PCM, 0)
    backend.play(PCM)
    backend.update()
    assert len(driver.playing) == 2

    driver.error = error
    for recorder.now in range(1, 6):
        music.set_volume(recorder.now / 10)
        backend.play(PCM)
        backend.update()
    gc.collect(0)
    assert not driver.playing

    driver.error, recorder.now = None, recorder.now + RETRY_SECONDS
    backend.update()
    [voice] = driver.playing
    voice.set_volume.assert_called_with(0.5)
    backend.close()


def test_a_driver_that_lost_its_server_is_connected_again(driver, monkeypatch):
    driver.context, driver.connect = Mock(is_ready=False), Mock()
    driver.worker.is_alive.return_value = False
    monkeypatch.setattr("game.ui.audio.pyglet_backend.PlayerWorkerThread", Mock)

    PygletBackend().update()

    driver.connect.assert_called_once()
    driver.worker.start.assert_called_once()


def test_effects_of_the_next_frame_wait_for_one_more(driver, recorder):
    backend, voices = PygletBackend(lambda: recorder.now), []
    for frame in range(4):
        recorder.now = frame / 60
        backend.play(PCM)
        backend.update()
        voices.append(len(driver.playing))

    assert voices == [1, 1, 2, 2]
    assert [*driver.playing.values()][1].get_audio_data(100).data == (2 * PCM).tobytes()


def test_a_frames_effects_share_a_voice_and_the_driver_gets_few(driver, recorder):
    backend = PygletBackend(lambda: recorder.now)
    for frame in range(MOST_EFFECT_VOICES + 2):
        recorder.now = frame / 30
        backend.play(PCM)
        backend.play(PCM[:4])
        backend.update()

    assert len(driver.playing) == MOST_EFFECT_VOICES
    heard = next(iter(driver.playing.values())).get_audio_data(100).data
    assert heard == np.concatenate([2 * PCM[:4], PCM[4:]]).tobytes()
    recorder.now = 1
    backend.update()
    assert not driver.playing
