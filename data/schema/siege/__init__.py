"""Siege: its maps, towers and gear."""
