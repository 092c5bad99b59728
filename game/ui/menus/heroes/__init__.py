"""Choosing a hero, and the terms of the run."""
