"""What the sound needs of an audio device."""

from typing import Protocol

from game.ui.audio.synth import Pcm


class LoopHandle(Protocol):
    def set_volume(self, volume: float) -> None: ...

    def stop(self) -> None: ...


class AudioBackend(Protocol):
    def play(self, pcm: Pcm) -> None: ...

    def loop(self, pcm: Pcm, start: int) -> LoopHandle:
        """Plays for ever from this frame, at first with no volume."""

    def update(self) -> None: ...

    def close(self) -> None: ...
