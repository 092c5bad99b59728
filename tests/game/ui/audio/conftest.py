from dataclasses import dataclass

import numpy as np
import pytest

from data.loading import load_content
from game.ui.audio import Audio
from game.ui.audio.synth import RATE


@dataclass
class FakeLoop:
    pcm: np.ndarray
    start: int
    volume: float = 0.0
    stopped: bool = False

    def set_volume(self, volume):
        self.volume = volume

    def stop(self):
        self.stopped = True


class FakeBackend:
    """A speaker and a clock that keep what was played."""

    def __init__(self):
        self.now = 0.0
        self.voices = []
        self.loops = []

    def play(self, pcm):
        self.voices.append((self.now, pcm))

    def loop(self, pcm, start):
        self.loops.append(FakeLoop(pcm, start))
        return self.loops[-1]

    def update(self):
        pass

    def close(self):
        for loop in self.loops:
            loop.stop()

    def loudest_possible(self):
        """The peak of the voices if they were all in phase."""
        mix = np.zeros((round((self.now + 8) * RATE), 2))
        for time, pcm in self.voices:
            mix[int(time * RATE) :][: len(pcm)] += np.abs(pcm / 32768)
        return mix.max()


@pytest.fixture(scope="session")
def base(content):
    return content


@pytest.fixture
def recorder():
    return FakeBackend()


@pytest.fixture
def make_audio(recorder):
    def ready(content):
        audio = Audio(content, recorder, lambda: recorder.now)
        audio.render_thread.wait()
        return audio

    return ready


@pytest.fixture
def modded(tmp_path):
    def load(text, **files):
        manifest = 'id = "echo"\nname = "Echo"\nversion = "1.0.0"\nformat = 1\n'
        (tmp_path / "pack.toml").write_text(manifest)
        (tmp_path / "sounds.toml").write_text(text)
        for name, data in files.items():
            (tmp_path / f"{name}.wav").write_bytes(data)
        return load_content([tmp_path])

    return load
