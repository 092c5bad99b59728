"""The Hold as a place: its yard, its buildings and its residents."""
