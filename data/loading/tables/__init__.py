"""Applies `extends`, patches and removals to raw tables, the same way for every kind."""
