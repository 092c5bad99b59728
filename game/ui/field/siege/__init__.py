"""Drawing that only a Siege needs."""
