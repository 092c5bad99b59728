"""A run on the screen, from its first tick to its results."""
