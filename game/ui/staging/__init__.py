"""Brings the app to each screen, for `game.ui.shots` to take its picture."""
