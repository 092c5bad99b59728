"""Plays samples on the real audio device, through pyglet."""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Any

import arcade  # noqa: F401  (it chooses the audio drivers, so it must load before pyglet.media)
import numpy as np
from pyglet.media import Player, StreamingSource, get_audio_driver
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.silent.adaptation import SilentDriver
from pyglet.media.player_worker_thread import PlayerWorkerThread

from game.ui.audio.synth import RATE, Pcm

MOST_EFFECT_VOICES = 8
"""On Windows the audio thread calls into Python twice a pass for each voice."""
RETRY_SECONDS = 2.0
VOICE_GAP = 0.025
"""A voice is dear to start, so effects that follow one this closely wait to share the next."""

_STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
_FRAME_BYTES = 4
_LINGER = 0.3
"""Seconds that a finished voice is kept, for the device to play out its buffer."""
_abandoned: list[object] = []
"""Voices that a lost driver would not stop. It may yet call them, so they must stay alive."""


def has_device() -> bool:
    return not isinstance(_driver(), SilentDriver | None)


class PcmStream(StreamingSource):
    """A pyglet source over an array. It loops by itself, as a player's looping leaves a gap."""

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
    """One stream at the driver."""

    def stop(self) -> None:
        """Never raises, now or when it is collected."""
        try:
            self.delete()
        except Exception:
            _abandoned.append((self, self._audio_player))
            self._audio_player = None

    def on_eos(self) -> None:
        """Does nothing: `PygletBackend.update` frees a voice that has ended."""


class MusicLoop:
    """A piece of music. It outlives a lost device, and gets a new voice when that returns."""

    def __init__(self, pcm: Pcm, start: int, started_at: float) -> None:
        self.pcm, self.start, self.started_at = pcm, start, started_at
        self.volume = 0.0
        self.stopped = False

    def set_volume(self, volume: float) -> None:
        self.volume = volume

    def stop(self) -> None:
        self.stopped = True


class PygletBackend:
    """Only `update` and `close` call the driver. While it fails, the game plays on in silence."""

    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = clock
        self._queued: list[Pcm] = []
        self._loops: list[MusicLoop] = []
        self._effect_ends: dict[Voice, float] = {}
        self._loop_voices: dict[MusicLoop, Voice] = {}
        self._retry_at: float | None = None
        self._next_voice_at = -inf

    def play(self, pcm: Pcm) -> None:
        self._queued.append(pcm)

    def loop(self, pcm: Pcm, start: int) -> MusicLoop:
        self._loops.append(MusicLoop(pcm, start, self._clock()))
        return self._loops[-1]

    def update(self) -> None:
        now, queued = self._clock(), []
        if self._queued and now >= self._next_voice_at:
            queued, self._queued, self._next_voice_at = self._queued, [], now + VOICE_GAP
        self._loops = [loop for loop in self._loops if not loop.stopped]
        if self._retry_at is not None and now < self._retry_at:
            return
        try:
            if self._retry_at is not None or not _driver().worker.is_alive():
                _restart_driver()
            self._update_effects(queued, now)
            self._update_loops(now)
            self._retry_at = None
        except Exception:  # Each driver fails in its own way: AttributeError, AssertionError, ...
            self.close()
            self._retry_at = now + RETRY_SECONDS

    def close(self) -> None:
        for voice in (*self._effect_ends, *self._loop_voices.values()):
            voice.stop()
        self._effect_ends, self._loop_voices = {}, {}

    def _update_effects(self, queued: list[Pcm], now: float) -> None:
        """A frame's effects share one voice. If none is free, the nearest to its end gives way."""
        ends = self._effect_ends
        for voice in sorted(ends, key=ends.__getitem__):
            if ends[voice] < now or len(ends) + bool(queued) > MOST_EFFECT_VOICES:
                voice.stop()
                del ends[voice]
        if queued:
            mix = np.zeros((max(map(len, queued)), 2), np.int16)
            for pcm in queued:
                mix[: len(pcm)] += pcm  # The mixer has left room for the sum.
            voice = Voice()
            ends[voice] = now + len(mix) / RATE + _LINGER
            voice.queue(PcmStream(mix))
            voice.play()

    def _update_loops(self, now: float) -> None:
        for loop in [loop for loop in self._loop_voices if loop.stopped]:
            self._loop_voices.pop(loop).stop()
        for loop in self._loops:
            if loop not in self._loop_voices:
                frame = loop.start + round((now - loop.started_at) * RATE)
                voice = self._loop_voices[loop] = Voice()
                voice.volume = loop.volume
                voice.queue(PcmStream(loop.pcm, frame, loops=True))
                voice.play()
            elif self._loop_voices[loop].volume != loop.volume:
                self._loop_voices[loop].volume = loop.volume


def _driver() -> Any:
    return get_audio_driver()  # type: ignore[no-untyped-call]


def _restart_driver() -> None:
    """XAudio2 finds a new device by itself. PulseAudio must be connected again."""
    driver = _driver()
    if hasattr(driver, "connect") and not (driver.context and driver.context.is_ready):
        if driver.context:
            driver.context.delete()
            driver.context = None
        driver.connect()
    if not driver.worker.is_alive():  # The thread that feeds the voices ends at its first error.
        driver.worker = PlayerWorkerThread()
        driver.worker.start()
