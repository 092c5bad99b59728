"""The ground, its light and what stands on it."""
