"""The acts of a run: the roads between stages, and the ending."""
