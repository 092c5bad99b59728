"""The interface to an audio device, which tests fake."""

from typing import Protocol

from game.ui.audio.synth import Pcm


class LoopHandle(Protocol):
    def set_volume(self, volume: float) -> None: ...

    def stop(self) -> None: ...


class AudioBackend(Protocol):
    def play(self, pcm: Pcm) -> None: ...

    def loop(self, pcm: Pcm, start: int) -> LoopHandle:
        """Starts a loop at this frame of its samples, with a volume of 0."""

    def update(self) -> None: ...

    def close(self) -> None: ...
