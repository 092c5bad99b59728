"""Siege: its maps, towers, gear and numbers."""
