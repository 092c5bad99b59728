"""What a map may add to a Siege: waves of its own, mechanics and a challenge."""
