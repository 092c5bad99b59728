"""Pacts, and the heat that they add up to."""
