"""The real speaker, through pyglet."""

from contextlib import suppress

import arcade  # noqa: F401  (it chooses the audio drivers, so it must load before pyglet.media)
import numpy as np
from pyglet.media import Player, StreamingSource, get_audio_driver
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.silent.adaptation import SilentDriver
from pyglet.media.exceptions import MediaException

from game.ui.sound.synth import RATE, Pcm

_STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
_FRAME_BYTES = 4
_LINGER = 0.3
"""Seconds that a finished voice is kept, for the device to play out its buffer."""
_UNPLUGGED = (MediaException, OSError)


def has_device() -> bool:
    return not isinstance(get_audio_driver(), SilentDriver | None)  # type: ignore[no-untyped-call]


class Stream(StreamingSource):
    """It wraps round by itself, because a player's own looping leaves a gap."""

    def __init__(self, pcm: Pcm, start: int = 0, loops: bool = False) -> None:
        self.audio_format = _STEREO  # type: ignore[assignment]
        self._pcm, self._frame, self._loops = pcm, start, loops

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        start = self._frame % len(self._pcm) if self._loops else self._frame
        self._frame = end = start + num_bytes // _FRAME_BYTES
        if self._loops and end > len(self._pcm):
            data = self._pcm[np.arange(start, end) % len(self._pcm)].tobytes()
        else:
            data = self._pcm[start:end].tobytes()
        return AudioData(data, len(data)) if data else None


class Voice(Player):
    """A device that goes away leaves it silent."""

    def __init__(self, stream: Stream, volume: float, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds
        self.volume = self._level = volume
        self.queue(stream)
        try:
            self.play()
        except _UNPLUGGED:
            self.stop()

    def set_volume(self, volume: float) -> None:
        if volume != self._level:
            with suppress(*_UNPLUGGED):
                self.volume = self._level = volume

    def stop(self) -> None:
        self.seconds = -np.inf
        with suppress(*_UNPLUGGED):
            self.delete()

    def on_eos(self) -> None:
        """`Device.update` frees it, whether or not pyglet's event loop is running."""


class Device:
    def __init__(self) -> None:
        self._voices: list[Voice] = []

    def play(self, pcm: Pcm) -> None:
        self._voices.append(Voice(Stream(pcm), 1, len(pcm) / RATE + _LINGER))

    def loop(self, pcm: Pcm, start: int) -> Voice:
        self._voices.append(Voice(Stream(pcm, start, loops=True), 0, np.inf))
        return self._voices[-1]

    def update(self) -> None:
        for voice in [voice for voice in self._voices if voice.time > voice.seconds]:
            voice.stop()
            self._voices.remove(voice)

    def close(self) -> None:
        while self._voices:
            self._voices.pop().stop()
