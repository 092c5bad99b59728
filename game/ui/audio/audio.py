"""What the screens ask of the sound."""

from collections.abc import Callable, Iterable
from time import perf_counter

from components.events import Event
from data.content import Content
from data.schema.fields import Rarity
from data.schema.presentation.sound import Cue, Mood
from game.ui.audio.backend import AudioBackend
from game.ui.audio.event_sounds import SoundEvent, SoundMap, sound_events
from game.ui.audio.mixer import Mixer
from game.ui.audio.music_player import MusicPlayer
from game.ui.audio.render_thread import RenderThread
from game.view import View

_REWARD_RARITIES: dict[str, Rarity] = {
    "hint": "common", "row": "common", "bank": "uncommon", "quest": "epic", "event": "epic",
    "unlock": "epic", "achievement": "legendary",
}  # fmt: skip


class Audio:
    """With no audio device and no `speaker`, it renders nothing and plays nothing."""

    def __init__(
        self,
        content: Content,
        speaker: AudioBackend | None = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        self._audible = True
        if speaker is None:
            # Imported here, so that a mix can be rendered without opening a device.
            from game.ui.audio.pyglet_backend import PygletBackend, has_device

            speaker, self._audible = PygletBackend(), has_device()
        self.studio = RenderThread(content)
        self._content, self._clock = content, clock
        self._speaker = speaker
        self._repertoire, self._mixer = SoundMap(content), Mixer()
        self._yielding = [name for name, recipe in content.sound.items() if recipe.yields]
        self._jukebox = MusicPlayer(content.music, self.studio.pieces, self._speaker)
        self._effects_volume = self._music_volume = 1.0
        self._updated = clock()
        if self._audible:
            self.studio.start()

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        master, effects, music = (max(0, min(1, volume)) for volume in (master, effects, music))
        self._effects_volume, self._music_volume = master * effects, master * music

    def on_events(self, events: Iterable[Event], view: View) -> None:
        """Plays what a tick or an answer gave."""
        self._play(sound_events(events, view, self._content))

    def play_cue(self, name: Cue) -> None:
        """Plays a sound of the interface. `low_health` may be cued every frame."""
        self._play([SoundEvent(name, {})])

    def play_reward(self, cause: str) -> None:
        """Plays the `unlock` cue, at the rarity that suits what was earned."""
        self._play([SoundEvent("unlock", {"rarity": _REWARD_RARITIES.get(cause, "rare")})])

    def play_music(self, mood: Mood | None) -> None:
        """Cross-fades to this mood. Asking for the one that is playing changes nothing."""
        self._jukebox.choose(mood)

    def update(self) -> None:
        """Call once a frame."""
        if self._audible:
            last, self._updated = self._updated, self._clock()
            self._jukebox.update(self._updated - last, self._music_volume)
            self._speaker.update()

    def close(self) -> None:
        """Stops everything, for good."""
        self._audible = False
        self.studio.close()
        self._speaker.close()

    def _play(self, all_heard: Iterable[SoundEvent]) -> None:
        if not self._audible or not self._effects_volume:
            return
        recipes, effects = self._content.sound, self.studio.effects
        now, volume = self._clock(), self._effects_volume
        resting = [name for name in self._yielding if self._mixer.resting(name, recipes[name], now)]
        places = {self._repertoire.answer(heard, resting) or "": heard.x for heard in all_heard}
        ready = [name for name in places if name in effects]
        for name in sorted(ready, key=lambda name: -recipes[name].priority):
            pcm = self._mixer.voice(name, recipes[name], effects[name], places[name], now, volume)
            if pcm is not None:
                self._speaker.play(pcm)
