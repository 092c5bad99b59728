"""Measures online play on loopback: a run through a slow network, and the cost of a room."""
