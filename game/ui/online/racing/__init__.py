"""Sending a challenge, and racing its ghost."""
