"""Frozen models of all that a pack may say. Their docstrings become the modding reference."""
