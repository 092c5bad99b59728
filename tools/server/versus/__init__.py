"""Rated versus: checking each match, and moving ratings."""
