"""The Hold: all that a player has earned, and may yet earn."""
