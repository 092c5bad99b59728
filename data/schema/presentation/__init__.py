"""Sprites, scenes, sounds and translations. None of it can change a run."""
