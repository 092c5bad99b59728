"""Monsters that are warded, regrow or burrow."""
