"""Effects and music, synthesised from the recipes in the packs."""

from data.schema.presentation.sound import Cue, Mood
from game.ui.audio.audio import Audio

__all__ = ["Audio", "Cue", "Mood"]
