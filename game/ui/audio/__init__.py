"""Sound effects and music, synthesised from the packs' definitions or read from their files."""

from data.schema.presentation.sound import Cue, Mood
from game.ui.audio.audio import Audio

__all__ = ["Audio", "Cue", "Mood"]
