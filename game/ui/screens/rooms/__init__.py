"""The lobby of a room, for co-op and versus."""
