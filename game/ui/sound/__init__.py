"""Effects and music, synthesised from the recipes in the packs."""

from data.schema.presentation.sound import Cue, Mood
from game.ui.sound.sound import Sound

__all__ = ["Cue", "Mood", "Sound"]
