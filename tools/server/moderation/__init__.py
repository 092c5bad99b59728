"""Reports, and what the host removes."""
