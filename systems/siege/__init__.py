"""Systems that only a Siege needs."""
