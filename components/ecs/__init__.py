"""The plumbing: resources, queries, spawning, numpy tables, the grid and random streams."""
