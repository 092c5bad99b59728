"""Chooses the music for a mood, and cross-fades to it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from data.schema.presentation.sound import Mood, MusicDef
from game.ui.audio.backend import AudioBackend, LoopHandle
from game.ui.audio.synth import RATE, Pcm

FADE_SECONDS = 1.5
DUCKED_LEVEL, DUCK_SECONDS = 0.1, 0.3
"""Ducked music falls to this level in this time, and comes back as slowly as a fade."""


@dataclass
class _Track:
    loop: LoopHandle
    level: float = 0.0


class MusicPlayer:
    def __init__(
        self, music: Mapping[str, MusicDef], loops: Mapping[str, Pcm], backend: AudioBackend
    ) -> None:
        self._music, self._loops, self._backend = music, loops, backend
        self._mood: tuple[Mood | None, tuple[str, ...]] = None, ()
        self._wanted: str | None = None
        self._turns: Counter[Mood | None] = Counter()
        self._tracks: dict[str, _Track] = {}
        self._seconds_played = dict.fromkeys(music, 0.0)
        self.ducked = False
        """A change of mood clears it."""
        self._duck_level = 1.0

    def set_mood(self, mood: Mood | None, pieces: tuple[str, ...] = ()) -> None:
        """`pieces` play in place of the mood's usual ones."""
        if (mood, pieces) != self._mood:
            usual = [name for name, music in self._music.items() if mood and music.mood == mood]
            names = pieces or usual
            self._wanted = names[self._turns[mood] % len(names)] if names else None
            self._turns[mood] += 1
            self._mood, self.ducked = (mood, pieces), False

    def update(self, seconds: float, volume: float) -> None:
        """The levels never add up to more than 1, so a fade is no louder than one piece."""
        for name, track in list(self._tracks.items()):
            self._seconds_played[name] += seconds
            if name != self._wanted:
                track.level -= seconds / FADE_SECONDS
                if track.level <= 0:
                    self._tracks.pop(name).loop.stop()
        if self._wanted in self._tracks:
            wanted = self._tracks[self._wanted]
            room = 1 - sum(other.level for other in self._tracks.values() if other is not wanted)
            wanted.level = min(wanted.level + seconds / FADE_SECONDS, room)
        elif self._wanted and self._wanted in self._loops:
            self._start(self._wanted)
        change = -seconds / DUCK_SECONDS if self.ducked else seconds / FADE_SECONDS
        self._duck_level = max(DUCKED_LEVEL, min(1.0, self._duck_level + change))
        for track in self._tracks.values():
            track.loop.set_volume(track.level * self._duck_level * volume)

    def _start(self, name: str) -> None:
        start = round(self._seconds_played[name] * RATE) if self._music[name].resumes else 0
        self._tracks[name] = _Track(self._backend.loop(self._loops[name], start))
