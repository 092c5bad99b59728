"""Stats, conditions and chances."""
