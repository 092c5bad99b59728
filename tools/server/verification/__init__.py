"""Verifies uploaded runs by playing them again, and puts those that hold up on the boards."""
