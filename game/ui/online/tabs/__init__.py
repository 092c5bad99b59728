"""The tabs of the online screen."""
