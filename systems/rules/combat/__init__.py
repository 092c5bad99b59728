"""Casting, hitting and answering."""
