"""Levels, and the cards that they bring."""
