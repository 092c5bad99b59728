"""Effects and music, synthesised from the recipes in the packs."""

from data.schema.looks.sound import Cue, Mood
from game.ui.sound.sound import Sound

__all__ = ["Cue", "Mood", "Sound"]
