"""Which piece is playing, and the cross-fade from the one before."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from data.schema.presentation.sound import Mood, MusicDef
from game.ui.audio.backend import AudioBackend, LoopHandle
from game.ui.audio.synth import RATE, Pcm

FADE_SECONDS = 1.5


@dataclass
class _Track:
    channel: LoopHandle
    level: float = 0.0


class MusicPlayer:
    def __init__(
        self, music: Mapping[str, MusicDef], pieces: Mapping[str, Pcm], speaker: AudioBackend
    ) -> None:
        self._music, self._pieces, self._speaker = music, pieces, speaker
        self._mood: Mood | None = None
        self._wanted: str | None = None
        self._turns: Counter[Mood | None] = Counter()
        self._playing: dict[str, _Track] = {}
        self._seconds_played = dict.fromkeys(music, 0.0)

    def choose(self, mood: Mood | None) -> None:
        if mood != self._mood:
            names = [name for name, music in self._music.items() if music.mood == mood]
            self._wanted = names[self._turns[mood] % len(names)] if names else None
            self._turns[mood] += 1
            self._mood = mood

    def update(self, seconds: float, volume: float) -> None:
        """The levels never add up to more than 1, so a fade is no louder than one piece."""
        for name, playing in list(self._playing.items()):
            self._seconds_played[name] += seconds
            if name != self._wanted:
                playing.level -= seconds / FADE_SECONDS
                if playing.level <= 0:
                    self._playing.pop(name).channel.stop()
        if self._wanted in self._playing:
            rising = self._playing[self._wanted]
            room = 1 - sum(other.level for other in self._playing.values() if other is not rising)
            rising.level = min(rising.level + seconds / FADE_SECONDS, room)
        elif self._wanted and self._wanted in self._pieces:
            self._start(self._wanted)
        for playing in self._playing.values():
            playing.channel.set_volume(playing.level * volume)

    def _start(self, name: str) -> None:
        start = round(self._seconds_played[name] * RATE) if self._music[name].resumes else 0
        self._playing[name] = _Track(self._speaker.loop(self._pieces[name], start))
