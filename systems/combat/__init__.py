"""Casts, shots, hits, statuses and triggers."""
