"""The Hold's tabs."""
