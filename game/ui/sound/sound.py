"""What the screens ask of the sound."""

from collections.abc import Iterable

from components.events import Event
from data.content import Content
from data.schema.sound import Cue, Mood
from game.view import View


class Sound:
    def __init__(self, content: Content) -> None:
        self._content = content

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        """Each from 0 to 1."""

    def hear(self, events: Iterable[Event], view: View) -> None:
        """Plays what a tick or an answer gave."""

    def cue(self, name: Cue) -> None:
        """Plays a sound of the interface. `low_health` may be cued every frame."""

    def music(self, mood: Mood | None) -> None:
        """Cross-fades to this mood. Asking for the one that is playing changes nothing."""

    def update(self) -> None:
        """Call once a frame."""

    def close(self) -> None:
        """Lets go of the audio device."""
