"""The online screen's tabs."""
