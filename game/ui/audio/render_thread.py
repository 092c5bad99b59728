"""Renders every sound and piece on a thread of its own, so that no frame waits."""

from threading import Event, Thread
from typing import get_args

from data.content import Content
from data.schema.presentation.sound import Cue, Mood
from game.ui.audio.sequencer import render_music
from game.ui.audio.synth import Pcm, Samples, render_effect


class RenderThread:
    """What is not yet in `effects` or `pieces` is not ready, and is not heard."""

    def __init__(self, content: Content) -> None:
        self.effects: dict[str, Samples] = {}
        self.pieces: dict[str, Pcm] = {}
        self._content = content
        self._closed = Event()
        self._thread = Thread(target=self._record, name="studio", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()

    def close(self) -> None:
        self._closed.set()

    def _record(self) -> None:
        """In the order that a player meets them."""
        sounds, music = self._content.sound, self._content.music
        for name in sorted(sounds, key=lambda name: sounds[name].on not in get_args(Cue)):
            if sounds[name].on and not self._closed.is_set():
                self.effects[name] = render_effect(sounds[name])
        for name in sorted(music, key=lambda name: get_args(Mood).index(music[name].mood)):
            if not self._closed.is_set():
                self.pieces[name] = render_music(music[name], sounds)
