"""Choosing pacts, and the marks that they earn."""
