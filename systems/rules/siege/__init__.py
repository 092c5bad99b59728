"""The rules of a Siege."""
