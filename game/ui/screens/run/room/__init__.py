"""The co-op run of a room."""
