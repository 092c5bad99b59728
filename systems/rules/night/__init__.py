"""Waves, the monsters in them, and what they leave."""
