"""Blocks, reports, and what the host removes."""
