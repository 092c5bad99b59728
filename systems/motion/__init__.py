"""Bursts, beams that last, and shots that bounce, rebound or bend."""
