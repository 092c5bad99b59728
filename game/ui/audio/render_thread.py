"""Renders every sound effect and piece of music on a thread, so that no frame waits."""

from threading import Event, Thread
from typing import get_args

from data.content import Content
from data.schema.presentation.sound import Cue, Mood
from game.ui.audio.sequencer import render_music
from game.ui.audio.synth import Pcm, Samples, render_effect


class RenderThread:
    """Fills `effects` and `music_loops`. What is not there yet is not played."""

    def __init__(self, content: Content) -> None:
        self.effects: dict[str, Samples] = {}
        self.music_loops: dict[str, Pcm] = {}
        self._content = content
        self._closed = Event()
        self._thread = Thread(target=self._render_all, name="audio render", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()

    def close(self) -> None:
        self._closed.set()

    def _render_all(self) -> None:
        """Renders the menus' sounds first, since a player meets those first."""
        sounds, music = self._content.sound, self._content.music
        for name in sorted(sounds, key=lambda name: sounds[name].on not in get_args(Cue)):
            if sounds[name].on and not self._closed.is_set():
                self.effects[name] = render_effect(sounds[name])
        for name in sorted(
            music, key=lambda name: get_args(Mood).index(music[name].mood or "boss")
        ):
            if not self._closed.is_set():
                self.music_loops[name] = render_music(music[name], sounds)
