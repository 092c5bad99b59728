import numpy as np
import pytest

from game.ui.sound import Sound

PCM = np.arange(20, dtype=np.int16).reshape(10, 2)


@pytest.fixture
def device(monkeypatch):
    """The module, on pyglet's silent driver whatever this machine has."""
    from game.ui.sound import device

    monkeypatch.setattr("pyglet.media.drivers._audio_driver", device.SilentDriver())
    return device


def test_a_loop_wraps_with_no_gap_and_an_effect_ends(device):
    loop, once = device.Stream(PCM, start=7, loops=True), device.Stream(PCM)
    looped = b"".join(loop.get_audio_data(size).data for size in (8, 100, 12))
    assert looped == np.tile(PCM, (4, 1))[7:37].tobytes()
    assert once.get_audio_data(100).data == PCM.tobytes()
    assert once.get_audio_data(100) is None


def test_with_no_device_nothing_is_rendered_and_nothing_fails(base, device):
    sound = Sound(base)
    sound.music("menu")
    sound.cue("confirm")
    sound.update()
    sound.close()
    assert sound.studio.effects == sound.studio.pieces == {}


def test_a_device_that_goes_away_leaves_silence(device, monkeypatch):
    def unplugged(*_):
        raise device.MediaException("gone")

    monkeypatch.setattr(device.SilentDriver, "create_audio_player", unplugged)
    speaker = device.Device()
    speaker.play(PCM)
    music = speaker.loop(PCM, 0)
    music.set_volume(1)
    speaker.update()
    assert music.time > music.seconds
