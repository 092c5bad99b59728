"""The player's side of *figures* (opt-in statistics of runs) and of *splits* (A/B tests)."""
