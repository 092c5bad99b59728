"""The one object through which screens play sound."""

from collections.abc import Callable, Iterable
from time import perf_counter

from components.events import Event
from data.content import Content
from data.schema.fields import Rarity
from data.schema.presentation.sound import Cue, Mood
from data.schema.stage import StageDef
from game.ui.audio.backend import AudioBackend
from game.ui.audio.event_sounds import SoundEvent, SoundMap, lantern_sounds, sound_events
from game.ui.audio.mixer import Mixer
from game.ui.audio.music_player import MusicPlayer
from game.ui.audio.render_thread import RenderThread
from game.view import View

_REWARD_RARITIES: dict[str, Rarity] = {
    "hint": "common", "row": "common", "bank": "uncommon", "quest": "epic", "event": "epic",
    "unlock": "epic", "mark": "epic", "achievement": "legendary",
}  # fmt: skip


class Audio:
    """With no audio device and no `backend`, it renders nothing and plays nothing."""

    def __init__(
        self,
        content: Content,
        backend: AudioBackend | None = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        self._audible = True
        if backend is None:
            # Imported here, so that a mix can be rendered without opening a device.
            from game.ui.audio.pyglet_backend import PygletBackend, has_device

            backend, self._audible = PygletBackend(), has_device()
        self.render_thread = RenderThread(content)
        self._content, self._clock = content, clock
        self._backend = backend
        self._sound_map, self._mixer = SoundMap(content), Mixer()
        self._yielding = [name for name, definition in content.sound.items() if definition.yields]
        self._music_player = MusicPlayer(
            content.music, self.render_thread.music_loops, self._backend
        )
        self._effects_volume = self._music_volume = 1.0
        self._updated = clock()
        if self._audible:
            self.render_thread.start()

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        master, effects, music = (max(0, min(1, volume)) for volume in (master, effects, music))
        self._effects_volume, self._music_volume = master * effects, master * music

    def on_events(self, events: Iterable[Event], view: View) -> None:
        """Plays the sounds for the events of a tick or an answer. A blackout ducks the music."""
        self._music_player.ducked = view.light is not None and not view.light.oil
        self._play([*sound_events(events, view, self._content), *lantern_sounds(view)])

    def play_cue(self, name: Cue) -> None:
        """Plays a sound of the interface. `low_health` may be cued every frame."""
        self._play([SoundEvent(name, {})])

    def play_reward(self, cause: str) -> None:
        """Plays the `unlock` cue, at the rarity that suits what was earned."""
        self._play([SoundEvent("unlock", {"rarity": _REWARD_RARITIES.get(cause, "rare")})])

    def play_music(self, mood: Mood | None, stage: StageDef | None = None) -> None:
        """Cross-fades to this mood, in the stage's own music if it has any. Asking for what is
        playing changes nothing."""
        self._music_player.set_mood(mood, getattr(stage.music, mood or "", ()) if stage else ())

    def play_piece(self, name: str) -> None:
        """Cross-fades to one piece, whatever its mood."""
        self._music_player.set_mood(None, (name,))

    def update(self) -> None:
        """Call once a frame."""
        if self._audible:
            last, self._updated = self._updated, self._clock()
            self._music_player.update(self._updated - last, self._music_volume)
            self._backend.update()

    def close(self) -> None:
        """Stops everything, for good."""
        self._audible = False
        self.render_thread.close()
        self._backend.close()

    def _play(self, events: Iterable[SoundEvent]) -> None:
        if not self._audible or not self._effects_volume:
            return
        definitions, effects = self._content.sound, self.render_thread.effects
        now, volume = self._clock(), self._effects_volume
        cooling_down = [
            name
            for name in self._yielding
            if self._mixer.cooling_down(name, definitions[name], now)
        ]
        places = {
            self._sound_map.choose(sound_event, cooling_down) or "": sound_event.x
            for sound_event in events
        }
        ready = [name for name in places if name in effects]
        for name in sorted(ready, key=lambda name: -definitions[name].priority):
            pcm = self._mixer.prepare(
                name, definitions[name], effects[name], places[name], now, volume
            )
            if pcm is not None:
                self._backend.play(pcm)
