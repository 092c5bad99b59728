"""Plays each run again, and puts what is true of it on the boards."""
